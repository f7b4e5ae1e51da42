import type { Backing } from '../../partnerships/public/cards.ts';
import type { Event as TableEvent } from '../../partnerships/public/types.ts';
import type { Phase } from '../phases.ts';
import type { AmendAction, Audience, BackingUse, ConsoleAction } from './actions.ts';
import type { Contracts, Partners } from './board.ts';
import type { Line, Rule } from './numbers.ts';
import type {
  Area,
  CityId,
  CorporationId,
  FrontId,
  MarketId,
  NationId,
  RegionId,
  TeamId,
  UnitId,
  UnitKind,
} from './terms.ts';
import type { Chapter, Commitment, Goods, Offer, Request, Sheet, Spying } from './views.ts';
import type { Effect, Goal, Targets } from './vocabulary.ts';

export const STANDING_FIELDS = ['stability', 'baseSupport', 'warheads', 'air', 'votes', 'securityVotes'] as const;
export const BUDGET_FIELDS = ['support', 'nextSupport', 'military'] as const;
export const GOODS_FIELDS = ['capital', 'supportCards'] as const;

/** A number that the ledger follows. */
export type Account =
  | { type: 'standing'; team: NationId; field: (typeof STANDING_FIELDS)[number] }
  | { type: 'budget'; team: NationId; field: (typeof BUDGET_FIELDS)[number] }
  | { type: 'goods'; team: TeamId; field: (typeof GOODS_FIELDS)[number] }
  | { type: 'backing'; team: TeamId; backing: Backing }
  | { type: 'operations'; team: NationId; area: Area }
  | { type: 'influence'; team: NationId; city: CityId }
  | { type: 'shares'; team: CorporationId; market: MarketId }
  | { type: 'market-size'; market: MarketId }
  | { type: 'garrison'; city: CityId }
  | { type: 'power'; unit: UnitId }
  | ({ type: 'venture' } & Partners)
  | { type: 'track'; storyline: string }
  | { type: 'front'; front: FrontId }
  | { type: 'threat' }
  | { type: 'rule'; rule: Rule; team: TeamId | null; place: string | null };

export interface Entry {
  account: Account;
  before: number;
  after: number;
  cause: string;
}

export type DatedEntry = Entry & { round?: number };

/** An entry as a facilitator hands it back. `number` is its place in the whole ledger, from 1, which only they know. */
export type CitedEntry = DatedEntry & { number?: number };

/** How the chances in a ruling fell. A roll, from 1 to 100, succeeds if it is no more than its `percent`. */
export interface Gamble {
  rolls: { percent: number; roll: number }[];
  /** What came of the ruling. */
  effects: Effect[];
}

/** What an operation found out. */
export type Report =
  | { secret: 'sheet'; team: NationId; sheet: Sheet | null }
  | { secret: 'objective'; team: TeamId; objective: { title: string; goal: Goal } | null }
  | { secret: 'spies'; team: NationId; spying: Spying[] }
  | { secret: 'forces'; team: NationId; units: { unit: UnitId; kind: UnitKind; region: RegionId; power: number }[] }
  | { secret: 'holdings'; team: TeamId; goods: Goods }
  | { secret: 'omens'; text: string };

export interface BattleSide {
  /** The side's leader first. `GARRISON` stands for a city's defenders. */
  owners: string[];
  units: { unit: UnitId; owner: string; kind: UnitKind; power: number }[];
  /** Strength, air power, ground and the die. */
  lines: Line[];
  air: number;
  die: number;
  lost: UnitId[];
  retreat: RegionId | null;
}

export interface Battle {
  region: RegionId;
  mutual: boolean;
  attacker: BattleSide;
  defender: BattleSide;
  /** Null for a tie in a mutual attack. */
  winner: 'attacker' | 'defender' | null;
}

export type Travel = 'march' | 'bridge' | 'sail' | 'ferry';

/** What is asked of a team on a short clock. */
export type TimedStep = 'orders' | 'bid' | 'place' | 'buy' | 'project';

export type Happening =
  | { type: 'phase'; phase: Phase }
  | ({ type: 'ledger' } & Entry)
  | { type: 'renamed'; team: CorporationId; from: string; to: string }
  | { type: 'income'; team: TeamId; resource: 'Support' | 'Capital'; lines: Line[] }
  | { type: 'sheet'; nation: NationId; sheet: Sheet; drafted: boolean }
  | { type: 'contracts'; nation: NationId; contracts: Contracts }
  | { type: 'city'; city: CityId; holder: NationId | null; from: NationId | null }
  | { type: 'unrest'; nation: NationId; level: 'unrest' | 'upheaval'; title: string; text: string }
  | { type: 'obligation'; nation: NationId; title: string }
  | { type: 'offer'; offer: Offer }
  | { type: 'promise'; promise: Commitment }
  | { type: 'hand'; team: TeamId; card: string; change: 'gained' | 'lost' }
  | { type: 'card'; team: TeamId; card: string; targets: Targets }
  | { type: 'backing'; team: TeamId; use: BackingUse }
  | { type: 'declared'; team: TeamId; objective: string; option: string; title: string }
  | { type: 'bet'; team: CorporationId; on: TeamId }
  | { type: 'tabled'; title: string; resolution: string | null; proposer: NationId | null; targets: Targets }
  /** `from` and `to` are the motions' titles. */
  | { type: 'voted'; nation: NationId; from: string | null; to: string | null; cards: number }
  | { type: 'passed'; title: string; resolution: string | null; backers: NationId[]; targets: Targets }
  | { type: 'pact'; nations: [NationId, NationId]; status: 'offered' | 'allied' | 'ending' | 'ended' }
  /** `drafted` says that its unsent answer was played in place of the default. */
  | { type: 'timed-out'; team: TeamId; step: TimedStep; drafted: boolean }
  | { type: 'pulse'; pulse: number }
  | { type: 'moved'; owner: string; unit: UnitId; kind: UnitKind; from: RegionId; path: RegionId[]; by: Travel }
  | { type: 'raised'; owner: string; unit: UnitId; kind: UnitKind; region: RegionId }
  | { type: 'base'; nation: NationId; region: RegionId }
  | ({ type: 'battle' } & Battle)
  | { type: 'occupation'; city: CityId; nation: NationId; status: 'began' | 'ended' }
  | { type: 'launch'; nation: NationId; confirmed: boolean; reason: string | null }
  | { type: 'strike'; nation: NationId; region: RegionId; destroyed: UnitId[] }
  | { type: 'bids-opened'; choosers: CorporationId[] }
  | { type: 'placed'; corporation: CorporationId; position: number }
  /** `ousted` names the loser of each share taken over. */
  | {
      type: 'bought';
      corporation: CorporationId;
      market: MarketId;
      shares: number;
      ousted: CorporationId[];
      cost: number;
    }
  | ({ type: 'paired' } & Partners)
  | ({ type: 'project'; project: string; status: 'started' | 'completed' } & Partners)
  | ({ type: 'table'; pair: number; game: number; event: TableEvent } & Partners)
  | ({ type: 'negotiated'; won: boolean } & Partners)
  /** Secret, unless it is a step of a storyline. */
  | { type: 'operation'; nation: NationId; operation: string; title: string; targets: Targets; success: boolean }
  | { type: 'report'; to: TeamId; report: Report }
  | { type: 'omen'; text: string }
  | { type: 'crisis'; title: string; text: string }
  | { type: 'aid'; team: TeamId | null; front: string; amount: number }
  | { type: 'outbreak'; regions: RegionId[]; status: 'spread' | 'contained' }
  | { type: 'headline'; text: string }
  | { type: 'announcement'; to: Audience; text: string }
  | { type: 'request'; request: Request }
  | { type: 'answered'; request: Request; granted: boolean; effects: Effect[]; gamble?: Gamble; reason: string }
  /** For facilitators alone. */
  | { type: 'ruling'; ruling: ConsoleAction | AmendAction }
  /** `short` is the part of `amount` that the number's limits held back. */
  | { type: 'corrected'; entry: DatedEntry; amount: number; short?: number; reason: string }
  /** A number that is not in the reference comes with its `label`. */
  | { type: 'amended'; path: string; label?: string; before: number; after: number; reason: string }
  | { type: 'chapter'; chapter: Chapter };

export type Event = Happening & {
  round: number;
  /** The new name of any renamed corporation that the event mentions. */
  names?: Record<CorporationId, string>;
  /** The facilitator who made the ruling, or entered the move, that caused it. */
  by?: string;
};

export type EventOf<Type extends Event['type']> = Extract<Event, { type: Type }>;
