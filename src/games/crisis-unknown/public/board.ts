import { must } from '../../../engine/lists.ts';
import type { Seat } from '../../../engine/types.ts';
import type { HallBoard } from '../../../megagame/public/phases.ts';
import { CORPORATION, type Result, type Side } from '../../partnerships/public/types.ts';
import type { Phase } from '../phases.ts';
import type { Role } from '../roles.ts';
import { roleFor } from '../roles.ts';
import type { Ask } from './actions.ts';
import type { Law } from './numbers.ts';
import type { Operation } from './reference.ts';
import type {
  Area,
  CityId,
  CorporationId,
  Feat,
  FrontId,
  MarketId,
  NationId,
  RegionId,
  ResolutionKind,
  TeamId,
  TeamKind,
  Threshold,
  UnitId,
  UnitKind,
} from './terms.ts';
import type { Effect, Targets } from './vocabulary.ts';

/** All that lies open on the tables of the hall. Conditions read nothing else. */
export interface Board extends Law, HallBoard<Phase> {
  /** Objectives are sealed until the facilitator opens them. */
  sealed: boolean;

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
}

export interface Team {
  kind: TeamKind;
  name: string;
  seats: Partial<Record<Role, Seat>>;
  feats: Record<Feat, number>;
  /** Completed. */
  projects: string[];
}

export type Contracts = Record<Area, CorporationId | null>;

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
}

export interface Motion {
  id: string;
  /** Null for free text. */
  resolution: string | null;
  title: string;
  text: string;
  kind: ResolutionKind;
  effects: Effect[];
  targets: Targets;
  proposer: NationId | null;
  threshold: Threshold;
  votes: Record<NationId, number>;
  passed: boolean;
}

export interface Council {
  /** The cards dealt as Play started, which fix every threshold. Zero before then. */
  cards: number;
  motions: Motion[];
  /** Every resolution passed in the game. */
  passed: { round: number; title: string; kind: ResolutionKind; backers: NationId[] }[];
}

export interface Unit {
  id: UnitId;
  /** A nation, `REBELS` or `ROGUE`. */
  owner: string;
  kind: UnitKind;
  /** Null once it is lost. */
  region: RegionId | null;
  /** The ship that ferries it. */
  aboard: UnitId | null;
  /** Its power when it last fought. The power of a unit that no team commands is always shown. */
  seen: number | null;
}

export interface Pact {
  nations: [NationId, NationId];
  /** An offer is made by the first nation. One that is ending holds until the round is over. */
  status: 'offered' | 'allied' | 'ending';
}

export interface WorldMap {
  /** From 1 while orders are being given, and otherwise 0. */
  pulse: number;
  /** The nations whose orders the pulse waits for. */
  waiting: NationId[];
  units: Unit[];
  bases: { nation: NationId; region: RegionId }[];
  /** Only the seas that somebody controls. */
  control: Record<RegionId, NationId>;
  pacts: Pact[];
}

export interface Auction {
  stage: 'closed' | 'bidding' | 'placing' | 'buying';
  /** Those yet to bid; then those yet to choose a place, lowest bidder first; then those yet to buy. */
  waiting: CorporationId[];
  queue: CorporationId[];
}

/** A null side is the stand-in who partners an odd team out. */
export interface Partners {
  nation: NationId | null;
  corporation: CorporationId | null;
}

export interface Pair extends Partners {
  /** On `paper` it plays with real cards, and a facilitator enters the result. */
  stage: 'choosing' | 'playing' | 'paper' | 'won' | 'lost';
  /** A project, or `CRISIS`. */
  project: string | null;
  /** The round's finished games. Null is a game of which only the result was entered. */
  results: (Result | null)[];
}

/** A project under way. It belongs to its pair, and waits while they are apart. */
export interface Venture extends Partners {
  project: string;
  steps: number;
}

export interface Front {
  title: string;
  text: string;
  progress: number;
  need: number;
}

export interface CrisisStatus {
  id: string;
  title: string;
  text: string;
  brokeIn: number;
  /** What the response, from 0 to 100, has to reach. */
  threat: number;
  /** Each front must also reach this percentage of its need. */
  leastPercent: number;
  fronts: Record<FrontId, Front>;
  /** The rules that it changed, and what it does at the end of each round. */
  effects: Effect[];
  eachRound: Effect[];
  /** What the world stands to lose. */
  stakes: Effect[];
  operations: Operation[];
  /** On the map: stations to keep a unit at, an outbreak that armies contain, or rogue units to destroy. */
  hazard: 'stations' | 'contagion' | 'uprising';
  /** The stations, the infected regions, or where rogue units appear. */
  regions: RegionId[];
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

export function ventureOf(board: Board, { nation, corporation }: Partners): Venture | undefined {
  return board.ventures.find((venture) => venture.nation === nation && venture.corporation === corporation);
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
