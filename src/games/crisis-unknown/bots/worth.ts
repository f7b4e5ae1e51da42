import { at, count, must, sum } from '../../../engine/lists.ts';
import { spend } from '../../../engine/work.ts';
import { stepsNeeded } from '../modules/partnerships/public/projects.ts';
import type { Venture } from '../modules/partnerships/public/types.ts';
import { phaseOf } from '../phases.ts';
import { cityOf, isNation, masterOf, sharesIn, standingOf, venturesOf } from '../public/board.ts';
import { holds, isBaseSite, meant, teamsMeant } from '../public/conditions.ts';
import { LIMITS } from '../public/limits.ts';
import { find, get } from '../public/lookup.ts';
import { PAID_WITH_INCOME, RULES, type Rule } from '../public/numbers.ts';
import type { Playable, Project } from '../public/reference.ts';
import { aimsAmong, targetOptions } from '../public/targets.ts';
import type { CityId, FrontId, MarketId, TeamId } from '../public/terms.ts';
import type { Effect, Scope, SecretKind, TargetKind, Targets } from '../public/vocabulary.ts';
import { gather } from './gather.ts';
import { hostilityTo } from './grudges.ts';
import {
  cityWorth,
  type Holders,
  handoverWorth,
  largestHolder,
  marketWorth,
  stabilityWorth,
  VOTE,
} from './holdings.ts';
import type { Mind } from './mind.ts';
import { guardingWorth, tracingWorth } from './spies.ts';
import { covers, gainIn, type Want, wanted } from './wants.ts';
import { cleaningWorth, disarmingWorth, rebuildingWorth } from './warheads.ts';

/** What any list of effects is worth to a team, so that the autopilot can play cards that it has never seen. */

export const CARD = 1.5;
export const CAPITAL_TO_A_NATION = 0.2;
const BACKING = 2;
const UNIT = 2;
const THREAT = 0.4;
const AID = 1.5;
/** The most that a secret is worth. How much of that is a whim. */
const CURIOSITY = 2.4;
/** The chance that one point of influence decides who holds a city, for a challenger and for its holder. */
const DECISIVE = { challenging: 0.14, holding: 0.06 };

/** A point of a rule for a round, where that is not `USUAL_POINT`. */
const POINT: Partial<Record<Rule, number>> = {
  supportIncome: 1,
  capitalIncome: 1,
  governmentBonus: 0.7,
  bidBonus: 1.5,
  largestBidBonus: 0.8,
  contractCapital: 3,
  supportCards: 2,
  eventCards: CARD,
  shareCost: 2,
  operationOdds: 0.05,
  guardPenalty: 0.01,
  homelandHit: 0.02,
};
const USUAL_POINT = 0.4;
const NATIONS_ONLY: readonly FrontId[] = ['planning', 'council', 'map', 'operations'];

type Aimed = Extract<Effect, { who: string }>;

export function worthOf(mind: Mind, effects: readonly Effect[], scope: Scope): number {
  let worth = 0;
  for (const effect of effects) worth += effectWorth(mind, effect, scope);
  return worth;
}

/** The best targets for a card or template, among the teams and places that the team has reason to think of. */
export function bestAim(
  mind: Mind,
  { targets }: Pick<Playable, 'targets'>,
  worthAt: (aim: Targets) => number,
): { aim: Targets; worth: number } {
  let choice = { aim: {}, worth: Number.NEGATIVE_INFINITY };
  for (const aim of aimsAmong(targets, (kind) => shortlist(mind, kind), LIMITS.aims)) {
    const worth = worthAt(aim);
    if (worth > choice.worth) choice = { aim, worth };
  }
  return choice;
}

/** What completing a project would bring the team. */
export function projectWorth(mind: Mind, project: Project): number {
  const side = mind.isNation ? { nation: mind.id } : { corporation: mind.id };
  return fieldWorth(mind, project) + worthOf(mind, project.effects, side);
}

/** The part of that which comes from its objectives. */
export function fieldWorth(mind: Mind, { field }: Project): number {
  return gainIn(mind, 'projects', ({ measure, teams }) =>
    teams.includes(mind.id) && covers(measure.fields, field) ? 1 : 0,
  );
}

export function stepWorth(mind: Mind, venture: Venture): number {
  const toGo = Math.max(1, stepsNeeded(mind.board, venture) - venture.steps);
  return toGo > mind.roundsLeft + 1
    ? 0
    : projectWorth(mind, get(mind.reference.projects, venture.project)) / (toGo + 1);
}

function shortlist(mind: Mind, kind: TargetKind): string[] {
  const all = targetOptions(kind, mind.board, mind.reference);
  const anyOther = at(all, Math.floor(mind.whim(kind) * all.length));
  if (kind === 'market') return mind.isNation ? [anyOther] : all;
  if (kind !== 'city')
    return all.filter((team) => team === anyOther || mind.caresAbout(team) || hostilityTo(mind, team) > 0);
  const named = gather(wanted(mind, 'cities'), ({ measure }) => measure.cities ?? []);
  return all.filter((city) => city === anyOther || named.includes(city) || cityOf(mind.board, city).holder === mind.id);
}

function effectWorth(mind: Mind, effect: Effect, scope: Scope): number {
  const { board } = mind;
  spend(1);
  const city = ('city' in effect && effect.city && meant(effect.city, scope)) || '';
  if (city && !(city in board.cities)) return 0;
  switch (effect.type) {
    case 'chance': {
      const [won, lost] = [worthOf(mind, effect.effects, scope), worthOf(mind, effect.otherwise, scope)];
      return (effect.percent * won + (100 - effect.percent) * lost) / 100;
    }
    case 'if':
      return worthOf(mind, holds(mind, effect.condition, scope) ? effect.effects : effect.otherwise, scope);
    case 'garrison':
      return 0.1 * effect.amount * mind.regard(cityOf(board, city).holder ?? '');
    case 'ruin':
      return handoverWorth(mind, city, masterOf(cityOf(board, city)), null);
    case 'rebuild':
      return rebuildingWorth(mind, city);
    case 'clean-up':
      return cleaningWorth(mind, effect.amount);
    case 'liberate':
      return handoverWorth(mind, city, masterOf(cityOf(board, city)), cityOf(board, city).holder);
    case 'unalign': {
      const { holder, occupier } = cityOf(board, city);
      if (occupier || !holder) return 0;
      const opening = mind.isNation && holder !== mind.id && mind.incomesLeft > 0 ? cityWorth(mind, city) / 3 : 0;
      return handoverWorth(mind, city, holder, null) + opening;
    }
    case 'market-size':
      return resizingWorth(mind, meant(effect.market, scope) ?? '', effect.amount);
    case 'unit':
      return (UNIT + effect.power / 2) * sum(teamsMeant(board, effect.owner, scope).map((team) => mind.regard(team)));
    case 'rule':
      return ruleWorth(mind, effect, scope);
    case 'table':
      return tablingWorth(mind, effect.resolution);
    case 'track':
      return gainIn(mind, 'track', ({ measure }) => (measure.storyline === effect.storyline ? effect.amount : 0));
    case 'mark':
    case 'unmark': {
      const isMarked = board.marks.some((other) => other.mark === effect.mark && (other.city ?? '') === city);
      const change = (effect.type === 'mark' ? 1 : 0) - (isMarked ? 1 : 0);
      return gainIn(mind, 'marks', ({ measure }) =>
        measure.mark === effect.mark && covers(measure.cities, city) ? change : 0,
      );
    }
    case 'aid':
    case 'threat':
      return mind.stanceOnCrisis === 'refuses' ? 0 : effect.amount * (effect.type === 'aid' ? AID : -THREAT);
    case 'headline':
      return 0;
    default:
      return sum(teamsMeant(board, effect.who, scope).map((team) => worthFor(mind, effect, team, scope, city)));
  }
}

/** Each resolution is priced once. One that leads back to itself adds nothing, since it comes up once in a round. */
function tablingWorth(mind: Mind, resolution: string): number {
  const { tabling, reference } = mind;
  if (!tabling.has(resolution)) {
    tabling.set(resolution, 0);
    const { effects } = get(reference.resolutions, resolution);
    tabling.set(resolution, worthOf(mind, effects, { backers: mind.isNation ? [mind.id] : [] }) / 2);
  }
  return must(tabling.get(resolution));
}

function worthFor(mind: Mind, effect: Aimed, team: TeamId, scope: Scope, city: CityId): number {
  const { board } = mind;
  const regard = mind.regard(team);
  const forNation = isNation(board, team);
  const timely = mind.roundsLeft > 0 ? regard : 0;
  switch (effect.type) {
    case 'stability':
      return forNation ? stabilityWorth(mind, team, effect.amount) : 0;
    case 'support':
      return forNation ? regard * effect.amount * Math.min(1, mind.incomesLeft) : 0;
    case 'base-support':
      return forNation ? regard * effect.amount * mind.incomesLeft : 0;
    case 'capital':
      return timely * effect.amount * (forNation ? CAPITAL_TO_A_NATION : 1);
    case 'votes':
      return timely * effect.amount * VOTE;
    case 'draw':
      return timely * effect.amount * CARD;
    case 'power':
      return (timely * effect.amount * count(board.map.units, ({ owner }) => owner === team)) / 2;
    case 'air':
      return timely * effect.amount;
    case 'warheads':
      return forNation && standingOf(board, team).warheads > 0 ? (timely * effect.amount) / 2 : 0;
    case 'project-steps': {
      const steps = venturesOf(board, team).map((venture) =>
        team === mind.id ? stepWorth(mind, venture) : regard * BACKING,
      );
      return effect.amount * (steps[0] ?? 0);
    }
    case 'influence':
      return forNation ? influenceWorth(mind, team, city, effect.amount) : 0;
    case 'shares': {
      const market = meant(effect.market, scope) ?? '';
      const holders = [...sharesIn(board, market)];
      for (let moved = 0; moved < Math.abs(effect.amount); moved++) {
        const place = holders.indexOf(effect.amount > 0 ? null : team);
        // A share that is granted usually comes with room made for it.
        if (effect.amount > 0) holders[place < 0 ? holders.length : place] = team;
        else if (place >= 0) holders[place] = null;
      }
      return marketWorth(mind, market, holders);
    }
    case 'card':
      return timely * CARD;
    case 'backing':
      return timely * BACKING;
    case 'steal':
      return team === mind.id ? 0 : CARD * mind.whim(`steal ${team}`) * (2 - regard);
    case 'discard':
      return (-timely * CARD) / 2;
    case 'sabotage':
      return -timely * (isFacing(mind, team) ? 14 : 2);
    case 'guard':
      return timely * ((CURIOSITY * mind.whim('guard')) / 2 + (team === mind.id ? guardingWorth(mind) : 0));
    case 'base': {
      const { region } = get(mind.reference.cities, city);
      if (!isBaseSite(mind, team, city)) return 0;
      const counts = ({ teams, measure }: Want<'bases'>): boolean =>
        teams.includes(team) && covers(measure.regions, region);
      return regard + gainIn(mind, 'bases', (want) => (counts(want) ? 1 : 0));
    }
    case 'disarm':
      return disarmingWorth(mind, team);
    case 'pact':
      return timely / 2;
    case 'reveal':
      return scope.self === mind.id && mind.isNation ? secretWorth(mind, effect.secret, team) : 0;
  }
}

function influenceWorth(mind: Mind, nation: TeamId, city: CityId, amount: number): number {
  const { holder, occupier } = cityOf(mind.board, city);
  if (occupier) return 0;
  const decisive =
    holder === null ? 0.5 : Math.min(0.8, Math.abs(amount) * DECISIVE[holder === nation ? 'holding' : 'challenging']);
  return Math.sign(amount) * decisive * cityWorth(mind, city, nation);
}

function resizingWorth(mind: Mind, market: MarketId, amount: number): number {
  let holders: Holders = sharesIn(mind.board, market);
  if (amount > 0) return (marketWorth(mind, market, [...holders, mind.id]) * amount) / 6;
  for (let removed = 0; removed < -amount; removed++) {
    holders = holders.toSpliced(holders.indexOf(holders.includes(null) ? null : (largestHolder(holders) ?? null)), 1);
  }
  return marketWorth(mind, market, holders);
}

function ruleWorth(mind: Mind, effect: Extract<Effect, { type: 'rule' }>, scope: Scope): number {
  const { board } = mind;
  const { module, good } = RULES[effect.rule];
  const isSpent =
    PAID_WITH_INCOME.includes(effect.rule) ||
    (phaseOf(board).inPlay && (module === 'planning' || (module === 'markets' && board.auction.stage === 'closed')));
  const rounds = Math.min(mind.roundsLeft, 1 + (effect.rounds ?? board.rounds)) - (isSpent ? 1 : 0);
  const place = effect.place && meant(effect.place, scope);
  const isWanted = (market: MarketId): boolean =>
    mind.wants.some(({ measure }) => 'markets' in measure && measure.markets?.includes(market));
  const reach = !place ? 1 : find(mind.reference.markets, place) && isWanted(place) ? 0.5 : 0.15;
  const teams = effect.who ? teamsMeant(board, effect.who, scope) : [mind.id];
  const touched = teams.filter(
    (team) => module === 'partnerships' || NATIONS_ONLY.includes(module) === isNation(board, team),
  );
  // A rule for everyone helps or hurts the team's rivals too.
  const share = sum(touched.map((team) => mind.regard(team))) * (effect.who ? 1 : 0.4);
  return (good ? 1 : -1) * effect.amount * (POINT[effect.rule] ?? USUAL_POINT) * Math.max(0, rounds) * reach * share;
}

/** Whether a nation has units where this team does. */
function isFacing({ board, id }: Mind, nation: TeamId): boolean {
  const own = board.map.units.filter(({ owner, region }) => owner === id && region !== null);
  return board.map.units.some(({ owner, region }) => owner === nation && own.some((unit) => unit.region === region));
}

function secretWorth(mind: Mind, secret: SecretKind, team: TeamId): number {
  const isOfUse = (): boolean => {
    switch (secret) {
      case 'omens':
        // They can be read only once, so it tries in one round: the last before the crisis is due.
        return (
          mind.board.round === Math.floor(mind.board.rounds / 2) &&
          mind.stanceOnCrisis !== 'refuses' &&
          mind.board.crisis === null
        );
      case 'spies':
        return mind.incomesLeft > 0 && wanted(mind, 'stability').some(({ teams }) => teams.includes(mind.id));
      case 'forces':
        return mind.isRival(team) && isFacing(mind, team);
      case 'holdings':
        return false;
      default:
        return mind.incomesLeft > 0 && team !== mind.id && (mind.isRival(team) || !isNation(mind.board, team));
    }
  };
  const alarm = secret === 'spies' && team === mind.id ? tracingWorth(mind) : 0;
  if (alarm > 0) return alarm;
  return isOfUse() ? CURIOSITY * mind.whim(`${secret} ${team}`) * (secret === 'omens' ? 2 : 1) : 0.01;
}
