import { must } from '../../../engine/lists.ts';
import type { Seat } from '../../../engine/types.ts';
import { spend } from '../../../engine/work.ts';
import type { HallBoard } from '../../../megagame/public/phases.ts';
import { CORPORATION, type Side } from '../../partnerships/public/types.ts';
import type { Council } from '../modules/council/public/types.ts';
import type { CrisisStatus } from '../modules/crisis/public/types.ts';
import type { Pact, Unit, WorldMap } from '../modules/map/public/types.ts';
import type { Auction } from '../modules/markets/public/types.ts';
import type { Pair, Partners, Venture } from '../modules/partnerships/public/types.ts';
import type { Contracts } from '../modules/planning/public/types.ts';
import type { Press } from '../modules/press/public/types.ts';
import type { Phase } from '../phases.ts';
import { type Role, roleFor } from '../roles.ts';
import type { Ask } from './actions.ts';
import type { Law } from './numbers.ts';
import type { Stage } from './stages.ts';
import type { Area, CityId, CorporationId, Feat, MarketId, NationId, RegionId, TeamId, TeamKind } from './terms.ts';

/** All that lies open on the tables of the hall. Conditions read nothing else. */
export interface Board extends Law, HallBoard<Phase> {
  /** Objectives are sealed until the facilitator opens them. */
  sealed: boolean;
  /** The game is played over days, so nobody waits for another's answer: what is left sealed is carried out as Play ends. */
  daily?: true;
  /** Only during Play, and only if that is in stages. */
  stage?: Stage;

  /** The teams in the game, in seat order. */
  nations: NationId[];
  corporations: CorporationId[];
  teams: Record<TeamId, Team>;
  standings: Record<NationId, Standing>;
  cities: Record<CityId, CityStatus>;
  council: Council;
  map: WorldMap;
  /** Who holds each share. */
  markets: Record<MarketId, (CorporationId | null)[]>;
  auction: Auction;
  /** This round's Partnerships tables, or the last round's until Play starts. */
  pairs: Pair[];
  ventures: Venture[];
  /** The stage of each storyline that is in the game. */
  tracks: Record<string, number>;
  marks: { mark: string; city: CityId | null }[];
  omens: string[];
  /** Null until it breaks. */
  crisis: CrisisStatus | null;
  /** Only in a game with reporters. */
  press?: Press;
}

export interface Team {
  kind: TeamKind;
  name: string;
  seats: Partial<Record<Role, Seat>>;
  feats: Record<Feat, number>;
  /** Completed. */
  projects: string[];
}

export interface Standing {
  stability: number;
  baseSupport: number;
  warheads: number;
  /** Air power cards owned. */
  air: number;
  /** Vote cards not yet spent, whether in hand or placed. */
  votes: number;
  /** Further cards that count only on security resolutions. */
  securityVotes: number;
  contracts: Contracts;
  /** The contracts that it has promised for the next sheets, if any. To whom is secret. */
  promised?: Area[];
  inUnrest: boolean;
  /** Rounds running that ended low enough for upheaval. */
  lowRounds: number;
  hadUpheaval: boolean;
}

export interface CityStatus {
  holder: NationId | null;
  occupier: NationId | null;
  garrison: number;
  ruined: boolean;
  /** While it is in ruins: the nation that held it, to which it returns when it is rebuilt. */
  heldBefore?: NationId;
}

export function teamOf(board: Board, team: TeamId): Team {
  return must(board.teams[team], team);
}

export function standingOf(board: Board, nation: NationId): Standing {
  return must(board.standings[nation], nation);
}

export function cityOf(board: Board, city: CityId): CityStatus {
  return must(board.cities[city], city);
}

export function sharesIn(board: Board, market: MarketId): (CorporationId | null)[] {
  return must(board.markets[market], market);
}

export function teamsOf(board: Board): TeamId[] {
  return [...board.nations, ...board.corporations];
}

export function isNation(board: Board, team: string): boolean {
  return board.nations.includes(team);
}

export function seatsOf(board: Board, team: TeamId): Seat[] {
  return [...new Set(Object.values(teamOf(board, team).seats))].sort((a, b) => a - b);
}

/** Who has the use of a city: its occupier, or else its holder. */
export function masterOf(city: CityStatus): NationId | null {
  return city.ruined ? null : (city.occupier ?? city.holder);
}

export function hasBase(board: Board, nation: NationId, region: RegionId): boolean {
  return board.map.bases.some((base) => base.nation === nation && base.region === region);
}

export function pactBetween(board: Board, one: string, other: string): Pact | undefined {
  return board.map.pacts.find(({ nations }) => one !== other && nations.includes(one) && nations.includes(other));
}

export function alliesOf(board: Board, nation: string): NationId[] {
  return board.map.pacts
    .filter(({ nations, status }) => status !== 'offered' && nations.includes(nation))
    .map(({ nations }) => (nations[0] === nation ? nations[1] : nations[0]));
}

export function ventureOf(board: Board, partners: Partners): Venture | undefined {
  return board.ventures.find((venture) => samePartners(venture, partners));
}

export function teamAt({ nation, corporation }: Partners, side: Side): TeamId | null {
  return side === CORPORATION ? corporation : nation;
}

export function membersOf({ nation, corporation }: Partners): TeamId[] {
  return [nation, corporation].filter((team) => team !== null);
}

/** The seat that makes this kind of decision for a team. */
export function seatFor(board: Board, team: TeamId, type: Ask['type']): Seat {
  const { kind, seats } = teamOf(board, team);
  return must(seats[roleFor(kind, type)], type);
}

export interface Cast {
  nations: NationId[];
  corporations: CorporationId[];
}

export function castOf({ nations, corporations }: Board): Cast {
  return { nations, corporations };
}

export function venturesOf(board: Board, team: TeamId): Venture[] {
  return board.ventures.filter((venture) => membersOf(venture).includes(team));
}

export function samePartners(one: Partners, other: Partners): boolean {
  return one.nation === other.nation && one.corporation === other.corporation;
}

/** The owner's units that are on the map. */
export function unitsOf({ board }: { board: Board }, owner: string): Unit[] {
  spend(board.map.units.length);
  return board.map.units.filter((unit) => unit.owner === owner && unit.region !== null);
}
