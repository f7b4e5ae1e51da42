import type { AmendAction, AskOf, ConsoleAction, ConsoleAsk, RequestAction } from './actions.ts';
import { limitsOf, numbersIn } from './amendments.ts';
import type { Account } from './events.ts';
import { modifierBehind } from './ledger.ts';
import { LIMITS } from './limits.ts';
import { find } from './lookup.ts';
import { checkMention, mentionsIn } from './mentions.ts';
import type { Reference } from './reference.ts';
import { stepsInEffects } from './steps.ts';
import { MOST_ROUNDS, type UnitKind } from './terms.ts';
import type { Effect } from './vocabulary.ts';

export function checkConsole(ask: ConsoleAsk, action: ConsoleAction, reference: Reference): string | undefined {
  if (ask.phase === 'epilogue' && action.type !== 'announce') return 'The objectives have been tallied.';
  switch (action.type) {
    case 'rule':
      return checkEffects(action.effects, reference, []);
    case 'table-motion':
      return checkEffects(action.effects, reference, ['$backers']);
    case 'adjust':
      return checkAccount(ask, action.account, reference);
    case 'correct': {
      const { account, before, after, number } = action.entry;
      const standing = number === undefined ? undefined : ask.corrected[number];
      if (standing !== undefined && standing !== (action.was ?? after - before)) {
        return 'That entry has been corrected since you read it.';
      }
      if (action.amount === (action.was ?? after - before)) return 'That is what the entry already says.';
      if (account.type === 'rule' && !modifierBehind(action.entry, ask.modifiers)) {
        return 'That change to the rule has run out, so there is nothing left to correct. Make a ruling instead.';
      }
      return checkAccount(ask, account, reference);
    }
    case 'move-unit': {
      const unit = ask.units.find(({ id }) => id === action.unit);
      if (!unit) return 'There is no such unit.';
      return action.region === null ? undefined : checkGround(unit.kind, action.region, reference);
    }
    case 'break-crisis':
      if (ask.crisisBroken) return 'The crisis has already broken.';
      if (ask.phase === 'results') return 'This round is over. Publish it, and break the crisis in the next.';
      return ask.phase === 'briefing' ? 'Start the first round before the crisis.' : undefined;
    case 'set-rounds':
      return action.rounds < ask.fewestRounds
        ? `The game can now have ${ask.fewestRounds} to ${MOST_ROUNDS} rounds.`
        : undefined;
    case 'announce': {
      const { to } = action;
      return to.type === 'team' && ![...ask.nations, ...ask.corporations].includes(to.team)
        ? 'That team is not in the game.'
        : undefined;
    }
    case 'use-real-cards':
      return ask.tables.some(({ pair, stage }) => pair === action.pair && stage === 'playing')
        ? undefined
        : 'That pair has no game on screen. One is dealt once it has a project.';
    case 'enter-result':
      if (!ask.tables.some(({ pair }) => pair === action.pair)) return 'That pair has no result to enter.';
      return action.won && action.won[0] === action.won[1] ? 'The two requirements always differ.' : undefined;
    case 'unseal':
      return ask.sealed ? undefined : 'The objectives are already open.';
    case 'end-phase':
      return ask.phase === 'sheets' || ask.phase === 'results' ? 'Publish the held result instead.' : undefined;
  }
}

export function checkAmendment(
  ask: AskOf<'amend'>,
  { path, value }: AmendAction,
  reference: Reference,
): string | undefined {
  if (!Object.hasOwn(ask.secret, path) && !Object.hasOwn(numbersIn(reference), path)) {
    return 'The scenario has no such number to change.';
  }
  const [min, max] = limitsOf(path);
  return value < min || value > max ? `That number runs from ${min} to ${max}.` : undefined;
}

/** Anyone may take a request over, but only the facilitator who has it may rule on it or put it back. */
export function checkHearing(
  { request }: AskOf<'request'>,
  action: RequestAction,
  reference: Reference,
  by?: string,
): string | undefined {
  if (action.type === 'claim' && action.owner !== null) return undefined;
  if (by !== undefined && request.owner !== null && request.owner !== by) {
    return `${request.owner} has this request now. Take it over to rule on it.`;
  }
  if (action.type !== 'grant') return undefined;
  return checkEffects(action.effects, reference, request.kind === 'resolution' ? ['$self', '$backers'] : ['$self']);
}

/** `bound` lists the `$` words that the effects may use beside `$nations` and `$corporations`. */
function checkEffects(effects: readonly Effect[], reference: Reference, bound: readonly string[]): string | undefined {
  for (const mention of mentionsIn(effects)) {
    const problem = checkMention(mention, reference, bound);
    if (problem) return `${problem}.`;
  }
  if (stepsInEffects(effects) > LIMITS.stepsInAList) return 'That is too much for one ruling. Make it in parts.';
  return effects.map((effect) => checkUnits(effect, reference)).find(Boolean);
}

export function checkGround(kind: UnitKind, region: string, reference: Reference): string | undefined {
  const terrain = find(reference.regions, region)?.terrain;
  if (!terrain) return 'There is no such region.';
  return (kind === 'army') === (terrain === 'land') ? undefined : 'Armies stand on land, and ships at sea.';
}

function checkUnits(effect: Effect, reference: Reference): string | undefined {
  if (effect.type === 'unit' && effect.region) return checkGround(effect.kind, effect.region, reference);
  if (!('effects' in effect)) return undefined;
  return [...effect.effects, ...effect.otherwise].map((part) => checkUnits(part, reference)).find(Boolean);
}

function checkAccount(ask: ConsoleAsk, account: Account, reference: Reference): string | undefined {
  const unknown = mentionsIn(account).some((mention) => checkMention(mention, reference, []));
  return unknown || !isKept(ask, account) ? 'The ledger has no such number.' : undefined;
}

function isKept(ask: ConsoleAsk, account: Account): boolean {
  switch (account.type) {
    case 'standing':
    case 'budget':
    case 'operations':
    case 'influence':
      return ask.nations.includes(account.team);
    case 'shares':
      return ask.corporations.includes(account.team);
    case 'goods':
    case 'backing':
    case 'rule':
      return account.team === null || [...ask.nations, ...ask.corporations].includes(account.team);
    case 'power':
      return ask.units.some(({ id }) => id === account.unit);
    case 'venture':
      return ask.ventures.some(
        ({ nation, corporation }) => nation === account.nation && corporation === account.corporation,
      );
    case 'track':
      return ask.storylines.includes(account.storyline);
    case 'front':
    case 'threat':
      return ask.crisisBroken;
    case 'garrison':
    case 'market-size':
      return true;
  }
}
