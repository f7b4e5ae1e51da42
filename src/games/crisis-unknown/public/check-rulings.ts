import { checkOwner } from '../../../megagame/public/requests.ts';
import type { ActionOf, AmendAction, AskOf, ConsoleAsk, RequestAction } from './actions.ts';
import { limitsOf, numbersIn } from './amendments.ts';
import { samePartners } from './board.ts';
import type { Account } from './events.ts';
import { modifierBehind } from './ledger.ts';
import { LIMITS } from './limits.ts';
import { find } from './lookup.ts';
import { checkMention, mentionsIn } from './mentions.ts';
import type { Reference } from './reference.ts';
import { stepsInEffects } from './steps.ts';
import type { UnitKind } from './terms.ts';
import type { Effect } from './vocabulary.ts';

export function checkCorrection(
  ask: ConsoleAsk,
  { entry, amount, was = entry.after - entry.before }: ActionOf<'correct'>,
  reference: Reference,
): string | undefined {
  const standing = entry.number === undefined ? undefined : ask.corrected[entry.number];
  if (standing !== undefined && standing !== was) return 'That entry has been corrected since you read it.';
  if (amount === was) return 'That is what the entry already says.';
  if (entry.account.type === 'rule' && !modifierBehind(entry, ask.modifiers)) {
    return 'That change to the rule has run out, so there is nothing left to correct. Make a ruling instead.';
  }
  return checkAccount(ask, entry.account, reference);
}

export function checkHearing(
  { request }: AskOf<'request'>,
  action: RequestAction,
  reference: Reference,
  by?: string,
): string | undefined {
  const refusal = checkOwner(request, action, by);
  if (refusal || action.type !== 'grant') return refusal;
  return checkEffects(action.effects, reference, request.kind === 'resolution' ? ['$self', '$backers'] : ['$self']);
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

/** `bound` lists the `$` words that the effects may use beside `$nations` and `$corporations`. */
export function checkEffects(
  effects: readonly Effect[],
  reference: Reference,
  bound: readonly string[],
): string | undefined {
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

export function checkAccount(ask: ConsoleAsk, account: Account, reference: Reference): string | undefined {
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
      return ask.ventures.some((venture) => samePartners(venture, account));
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
