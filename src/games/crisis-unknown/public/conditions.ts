import { count, sum } from '../../../engine/lists.ts';
import { spend } from '../../../engine/work.ts';
import { isBeaten, response } from '../modules/crisis/public/response.ts';
import { alliesOf, type Board, cityOf, hasBase, masterOf, teamOf } from './board.ts';
import { get, soleLeader } from './lookup.ts';
import type { Reference } from './reference.ts';
import { AREAS, type CityId, type CorporationId, type MarketId, type NationId, type TeamId } from './terms.ts';
import type { Condition, Measure, Scope, Who } from './vocabulary.ts';

/** What a condition is read from. */
export interface Facts {
  board: Board;
  reference: Reference;
}

/** The teams in the game that a word stands for. */
export function teamsMeant(board: Board, who: Who, scope: Scope): TeamId[] {
  if (who === '$nations') return board.nations;
  if (who === '$corporations') return board.corporations;
  if (who === '$backers') return scope.backers ?? [];
  const team = meant(who, scope);
  return team !== undefined && Object.hasOwn(board.teams, team) ? [team] : [];
}

/** A loop, since `flatMap` is several times slower and every view measures every public objective. */
export function everyoneMeant(board: Board, words: readonly Who[], scope: Scope): TeamId[] {
  const teams: TeamId[] = [];
  for (const who of words) teams.push(...teamsMeant(board, who, scope));
  return teams;
}

/** An id, or the choice that a `$` word stands for. */
export function meant(word: string, scope: Scope): string | undefined {
  if (word === '$self') return scope.self;
  return word.startsWith('$') ? scope[word.slice(1) as Exclude<keyof Scope, 'backers'>] : word;
}

export function holds(facts: Facts, condition: Condition, scope: Scope): boolean {
  switch (condition.type) {
    case 'at-least':
      return measure(facts, condition.measure, scope) >= condition.amount;
    case 'at-most':
      return measure(facts, condition.measure, scope) <= condition.amount;
    case 'more':
      return measure(facts, condition.measure, scope) > measure(facts, condition.than, scope);
    case 'all':
      return condition.conditions.every((part) => holds(facts, part, scope));
    case 'any':
      return condition.conditions.some((part) => holds(facts, part, scope));
  }
}

export function measure(facts: Facts, what: Measure, scope: Scope): number {
  const { board } = facts;
  spend(1);
  if ('of' in what) return measureOfTeams(facts, what, everyoneMeant(board, what.of, scope), scope);
  switch (what.type) {
    case 'track':
      return board.tracks[what.storyline] ?? 0;
    case 'marks':
      return count(board.marks, ({ mark, city }) => mark === what.mark && within(what.cities, city, scope));
    case 'round':
      return board.round;
    case 'margin':
      return board.crisis ? response(board.crisis) - board.crisis.threat : 0;
    case 'beaten':
      return board.crisis && isBeaten(board.crisis) ? 1 : 0;
  }
}

export function sharesHeld(board: Board, corporation: CorporationId, market: MarketId): number {
  return count(board.markets[market] ?? [], (holder) => holder === corporation);
}

export function leaderOf(board: Board, market: MarketId): CorporationId | null {
  return soleLeader(board.corporations, (corporation) => sharesHeld(board, corporation, market));
}

function measureOfTeams(
  { board, reference }: Facts,
  what: Extract<Measure, { of: Who[] }>,
  teams: TeamId[],
  scope: Scope,
): number {
  const theirs = (team: string | null | undefined): boolean => typeof team === 'string' && teams.includes(team);
  const each = (value: (team: TeamId) => number): number => sum(teams.map(value));
  const chosen = (list: string[] | undefined, all: object): string[] =>
    list ? list.map((word) => meant(word, scope) ?? word) : Object.keys(all);
  const regions = (found: { region: string | null }[], list: string[] | undefined): number =>
    count([...new Set(found.map(({ region }) => region))], (region) => region !== null && within(list, region, scope));
  const held = (market: MarketId): number => each((team) => sharesHeld(board, team, market));
  switch (what.type) {
    case 'stability':
    case 'warheads': {
      const field = what.type;
      return each((team) => board.standings[team]?.[field] ?? 0);
    }
    case 'allies':
      return each((team) => alliesOf(board, team).length);
    case 'cities':
      return count(chosen(what.cities, board.cities), (id) => {
        const city = board.cities[id];
        return theirs(city && masterOf(city));
      });
    case 'bases':
    case 'presence': {
      const { bases, units } = board.map;
      const found =
        what.type === 'bases'
          ? bases.filter(({ nation }) => theirs(nation))
          : units.filter(({ owner }) => theirs(owner));
      return regions(found, what.regions);
    }
    case 'seas':
      return count(chosen(what.regions, board.map.control), (sea) => theirs(board.map.control[sea]));
    case 'shares':
      return sum(chosen(what.markets, board.markets).map(held));
    case 'leads':
      return count(chosen(what.markets, board.markets), (market) => theirs(leaderOf(board, market)));
    case 'stakes':
      return count(chosen(what.markets, board.markets), (market) => held(market) >= what.shares);
    case 'contracts':
    case 'clients': {
      const awards = (what.nations ?? board.nations).map((nation) =>
        count(what.areas ?? AREAS, (area) => theirs(board.standings[nation]?.contracts[area])),
      );
      return what.type === 'contracts' ? sum(awards) : count(awards, (awarded) => awarded > 0);
    }
    case 'projects':
      return each((team) =>
        count(teamOf(board, team).projects, (id) => within(what.fields, get(reference.projects, id).field, scope)),
      );
    case 'resolutions':
      return count(
        board.council.passed,
        ({ kind, backers }) => within(what.kinds, kind, scope) && backers.some(theirs),
      );
    case 'feats':
      return each((team) => teamOf(board, team).feats[what.feat]);
  }
}

function within(list: readonly string[] | undefined, id: string | null, scope: Scope): boolean {
  return !list || list.some((word) => meant(word, scope) === id);
}

/** A nation may open a base in a city that it controls, and has none in. */
export function isBaseSite({ board, reference }: Facts, nation: NationId, city: CityId): boolean {
  return masterOf(cityOf(board, city)) === nation && !hasBase(board, nation, get(reference.cities, city).region);
}
