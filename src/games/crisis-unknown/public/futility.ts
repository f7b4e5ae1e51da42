import { capitalised } from '../../../engine/words.ts';
import { motionId } from '../modules/council/public/votes.ts';
import { armedBy } from '../modules/map/public/warheads.ts';
import { allows, phaseOf } from '../phases.ts';
import type { DeskAction } from './actions.ts';
import {
  type Board,
  cityOf,
  hasBase,
  isNation,
  masterOf,
  pactBetween,
  sharesIn,
  standingOf,
  unitsOf,
  venturesOf,
} from './board.ts';
import { type Facts, holds, meant, sharesHeld, teamsMeant } from './conditions.ts';
import { describeCondition } from './describe-conditions.ts';
import { get } from './lookup.ts';
import { type Names, namesOn } from './names.ts';
import { inForce, RULES, type Rule } from './numbers.ts';
import { isWordsAlone } from './reference.ts';
import type { NationId, TeamId } from './terms.ts';
import type { Effect, Scope, Who } from './vocabulary.ts';

// All of this reads the public board alone, so a warning tells no secret. What hangs on a secret is taken to work.

interface Setting extends Facts {
  names: Names;
  scope: Scope;
}

/** The clauses that say why something would do nothing. With none, it may do something. */
type Reasons = string[] | undefined;

const FOR_ANY_TEAM: Effect['type'][] = [
  'capital',
  'draw',
  'card',
  'backing',
  'discard',
  'steal',
  'project-steps',
  'reveal',
];

/** Rules that are read for the last time in a round as its Play begins. */
export const SETTLED_BY_PLAY: Rule[] = [
  'governmentBonus',
  'espionageBonus',
  'bidBonus',
  'largestBidBonus',
  'secondVoteCost',
  'extraVotes',
  'securityVotes',
];

const ORDERS_DONE = 'this round’s orders have all been carried out';

/** A sentence that says why these effects would change nothing, when anyone can see that. */
export function futilityOf(facts: Facts, effects: readonly Effect[], scope: Scope): string | undefined {
  const reasons = ofAll({ ...facts, names: namesOn(facts.board, facts.reference), scope }, effects);
  return reasons?.length ? [...new Set(reasons)].map((reason) => `${capitalised(reason)}.`).join(' ') : undefined;
}

/** The same for any card that a team plays. */
export function futilityOfPlay(facts: Facts, team: TeamId, action: DeskAction): string | undefined {
  const { board, reference } = facts;
  if (action.type === 'play-card') {
    const card = get(reference.events, action.card);
    return isWordsAlone(card) ? undefined : futilityOf(facts, card.effects, { ...action.targets, self: team });
  }
  if (action.type === 'spend-support') {
    return action.on === 'orders' && board.map.pulse === 0 ? `${capitalised(ORDERS_DONE)}.` : undefined;
  }
  if (action.type !== 'play-backing' || action.use.backing !== 'media') return undefined;
  const amount = action.use.direction === 'up' ? 1 : -1;
  return futilityOf(facts, [{ type: 'stability', who: action.use.nation, amount }], {});
}

function ofAll(setting: Setting, effects: readonly Effect[]): Reasons {
  return together(effects.map((effect) => ofEffect(setting, effect)));
}

function together(parts: Reasons[]): Reasons {
  return parts.every((part) => part !== undefined) ? parts.flat() : undefined;
}

function when(futile: boolean, reason: string): Reasons {
  return futile ? [reason] : undefined;
}

function ofEffect(setting: Setting, effect: Effect): Reasons {
  const { board, reference, names, scope } = setting;
  const city = 'city' in effect && effect.city ? meant(effect.city, scope) : undefined;
  const status = city === undefined ? undefined : board.cities[city];
  const place = names.city(city ?? '');
  if (city !== undefined && !status) return [`${place} is not in this game`];
  switch (effect.type) {
    case 'headline':
      return [];
    case 'chance':
      return ofAll(setting, [...effect.effects, ...effect.otherwise]);
    case 'if': {
      if (holds(setting, effect.condition, scope)) return ofAll(setting, effect.effects);
      const rest = ofAll(setting, effect.otherwise);
      return rest && [`it works only if ${describeCondition(effect.condition, names, scope)}`, ...rest];
    }
    case 'garrison':
      return when(effect.amount < 0 && status?.garrison === 0, `${place} has no garrison`);
    case 'liberate':
      return when(status?.occupier === null, `nobody occupies ${place}`);
    case 'ruin':
    case 'unalign':
      return when(status?.ruined === true, `${place} lies in ruins`);
    case 'rebuild':
      return when(status?.ruined === false, `${place} is not in ruins`);
    case 'clean-up':
      return when(board.map.fallout === 0, 'there is no fallout');
    case 'mark':
    case 'unmark': {
      const recorded = board.marks.some((other) => other.mark === effect.mark && other.city === (city ?? null));
      return when(recorded === (effect.type === 'mark'), 'that is already so');
    }
    case 'track': {
      const { title, stages } = get(reference.storylines, effect.storyline);
      const stage = board.tracks[effect.storyline];
      if (stage === undefined) return [`“${title}” is not in this game`];
      return effect.amount < 0
        ? when(stage === 0, `“${title}” has not begun`)
        : when(stage === stages.length - 1, `“${title}” can go no further`);
    }
    case 'table': {
      const { title, targets } = get(reference.resolutions, effect.resolution);
      const id = motionId(effect.resolution, Object.fromEntries(targets.map((kind) => [kind, scope[kind]])));
      const isTabled = board.council.motions.some((motion) => motion.id === id);
      return when(isTabled, names.say`“${title}” has already come before the Council`);
    }
    case 'rule':
      return ofRule(board, effect, scope);
    case 'market-size':
    case 'unit':
    case 'aid':
    case 'threat':
      return undefined;
    default:
      return onEach(setting, effect.who, (team) => onTeam(setting, effect, team));
  }
}

function onEach({ board, names, scope }: Setting, who: Who, reasons: (team: TeamId) => Reasons): Reasons {
  const teams = teamsMeant(board, who, scope);
  if (teams.length > 0) return together(teams.map(reasons));
  return when(!who.startsWith('$'), `${names.the.team(who)} is not in this game`);
}

function ofRule(board: Board, { rule, rounds, who }: Extract<Effect, { type: 'rule' }>, scope: Scope): Reasons {
  if (!phaseOf(board).inPlay || (rounds !== 0 && board.round < board.rounds)) return undefined;
  if (SETTLED_BY_PLAY.includes(rule)) return ['this round’s sheets are already in'];
  if (RULES[rule].module === 'map') return when(board.map.pulse === 0, ORDERS_DONE);
  if (rule !== 'shareCost') return undefined;
  const { stage, waiting } = board.auction;
  const buyers = teamsMeant(board, who ?? '$corporations', scope);
  const done = stage === 'closed' || (stage === 'buying' && !buyers.some((buyer) => waiting.includes(buyer)));
  return when(done, 'the buying that it would change is over for this round');
}

function onTeam(setting: Setting, effect: Effect, team: TeamId): Reasons {
  const { board, names, scope } = setting;
  const name = names.the.team(team);
  if (effect.type === 'shares') {
    const market = meant(effect.market, scope) ?? '';
    if (isNation(board, team)) return [names.say`only a corporation holds shares`];
    return effect.amount < 0
      ? when(sharesHeld(board, team, market) === 0, `${name} has no share in ${names.the.market(market)}`)
      : when(!sharesIn(board, market).includes(null), `${names.the.market(market)} has no empty share`);
  }
  if (!FOR_ANY_TEAM.includes(effect.type)) {
    return isNation(board, team) ? onNation(setting, effect, team) : [names.say`${name} is not a nation`];
  }
  if (effect.type === 'project-steps') {
    return when(venturesOf(board, team).length === 0, `${name} has no project under way`);
  }
  const isOnAnother =
    effect.type === 'steal' || (effect.type === 'reveal' && !['spies', 'omens'].includes(effect.secret));
  return when(isOnAnother && team === scope.self, 'it is aimed at your own team');
}

function onNation(setting: Setting, effect: Effect, nation: NationId): Reasons {
  const { board, reference, names, scope } = setting;
  const name = names.the.team(nation);
  const standing = standingOf(board, nation);
  const city = ('city' in effect && effect.city && meant(effect.city, scope)) || '';
  switch (effect.type) {
    case 'stability': {
      const isFalling = effect.amount < 0;
      const limit = inForce(board, isFalling ? 'stabilityFloor' : 'stabilityCeiling', nation);
      return when(
        standing.stability === limit,
        names.say`stability in ${name} is as ${isFalling ? 'low' : 'high'} as it goes`,
      );
    }
    case 'support':
    case 'base-support':
      return when(board.round === board.rounds, 'there is no income after the last round');
    case 'warheads':
      return when(effect.amount < 0 && standing.warheads === 0, names.say`${name} has no warheads`);
    case 'disarm':
      return when(armedBy(board, nation).length === 0, names.say`${name} has no warhead armed`);
    case 'air':
      return when(effect.amount < 0 && standing.air === 0, names.say`${name} has no air power cards`);
    case 'votes':
      return when(
        effect.amount < 0 && allows(board, 'council') && standing.votes === 0,
        `${name} has no vote cards left`,
      );
    case 'power':
    case 'sabotage':
      return when(unitsOf(setting, nation).length === 0, `${name} has no units on the map`);
    case 'influence':
      return when(cityOf(board, city).ruined, `${names.city(city)} lies in ruins`);
    case 'base':
      if (masterOf(cityOf(board, city)) !== nation) return [`${name} does not control ${names.city(city)}`];
      return when(hasBase(board, nation, get(reference.cities, city).region), `${name} already has a base there`);
    case 'pact':
      return onEach(setting, effect.with, (other) =>
        when(other === nation || pactBetween(board, nation, other)?.status === 'allied', 'they are allies already'),
      );
    default:
      return undefined;
  }
}
