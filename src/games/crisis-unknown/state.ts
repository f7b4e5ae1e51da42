import { must } from '../../engine/lists.ts';
import type { Seat } from '../../engine/types.ts';
import type { HallState } from '../../megagame/turn.ts';
import type { Dealt } from './deal/deal.ts';
import type { Delegation } from './delegation.ts';
import type { Looming } from './modules/crisis/module.ts';
import type { Undertaking } from './modules/initiatives/public/types.ts';
import type { Orders } from './modules/map/public/orders.ts';
import type { ShoppingOrder } from './modules/markets/public/types.ts';
import type { ObjectiveView } from './modules/objectives/public/types.ts';
import type { Spying } from './modules/operations/public/types.ts';
import type { Sitting } from './modules/partnerships/module.ts';
import type { PartnerPick } from './modules/partnerships/public/types.ts';
import type { Newsrooms } from './modules/press/module.ts';
import type { Memory } from './modules/relations/public/types.ts';
import type { Talk } from './modules/talk/module.ts';
import type { Commitment, Offer } from './modules/trade/public/types.ts';
import type { Board } from './public/board.ts';
import { idsOf } from './public/lookup.ts';
import type { Term } from './public/numbers.ts';
import type { Reference } from './public/reference.ts';
import { type NationId, recordOf, type TeamId, type UnitId } from './public/terms.ts';
import { theatersOf } from './public/theaters.ts';
import type { Amendments, Chapter, Debrief, Goods, NationView, Request, Temperament } from './public/views.ts';
import type { Role } from './roles.ts';
import type { Sealed } from './sealed.ts';

/** The board is public. All the rest is somebody's secret, or bookkeeping. */
export interface State extends HallState<Role, Request> {
  board: Board;
  /** Worked out again whenever the board changes, since they are read far more often than that. */
  publicObjectives: ObjectiveView[];
  /** The secret objectives that came from the pool. */
  deal: Dealt[];
  offices: Record<TeamId, Office>;
  ministries: Record<NationId, Ministry>;
  power: Record<UnitId, number>;
  /** The event cards not yet drawn, in no order: each is drawn by lot. */
  deck: string[];
  /** The resolutions not yet tabled. */
  docket: string[];
  /** Goes up with everything that happens in the Council, as the cue for its autopilots. */
  councilNews: number;
  /** This phase's, and over days those that were carried into it. */
  offers: Offer[];
  /** Those yet to be judged, and the rest. */
  promises: Commitment[];
  judged: Debrief['promises'];
  /** By pair, once its first game is dealt. */
  sittings: (Sitting | null)[];
  spying: Spying[];
  /** This round's initiatives. */
  undertakings: Undertaking[];
  looming: Looming;
  /** Only in a game with reporters. */
  newsrooms?: Newsrooms;
  /** Only once anyone has talked, so that a game with no people pays nothing for it. */
  talk?: Talk;
  /** By the number of each ledger entry that has been corrected, the change that it stands for now. */
  corrected?: Record<number, number>;
  /** By seat, for those that have ever left anything to the autopilot. */
  delegations?: Record<Seat, Delegation>;
  amendments: { open: Amendments; secret: Amendments };
  history: Debrief['rounds'];
  /** `retold` counts the times that the facilitator has gone back. */
  epilogue: { chapters: Chapter[]; told: number; retold?: number };
}

/** What every team keeps to itself. */
export interface Office {
  seats: Seat[];
  /** Without what is in escrow. */
  goods: Goods;
  income: Term[];
  pick: PartnerPick | null;
  bid: number | null;
  /** Over days, until Play ends: its order for the markets, and the project that it has named. */
  shopping?: Sealed<ShoppingOrder>;
  nomination?: string;
  /** By objective. */
  pursuits: Record<string, Pursuit>;
  /** The objectives of others that it has found out. */
  learned: string[];
  requestsMade: number;
  profiteered?: true;
  temperament: Temperament;
  /** Of what it has seen the others do. */
  memories: Memory[];
  /** Goes up whenever the team's means or dealings change, as the cue for its autopilots. */
  news: number;
}

export type Pursuit = Pick<ObjectiveView, 'declared' | 'bets' | 'roundsHeld' | 'banked' | 'excused' | 'ruled'>;

/** What a nation keeps to itself besides. */
export interface Ministry extends Omit<NationView, 'power' | 'sealed'> {
  /** Over days, until Play ends: its orders for each pulse. */
  sealed?: Sealed<Orders[]>;
  /** A blank sheet was handed in whole, so spending nothing is the plan. */
  blankOnPurpose?: boolean;
  /** Air power cards placed this round, used or not. */
  airPlaced: number;
  /** Resolutions proposed this round. */
  proposals: number;
  /** What its submitted orders paid for nuclear strikes that nobody has yet confirmed. */
  launch: { paid: number } | null;
}

export function officeOf(state: State, team: TeamId): Office {
  return must(state.offices[team], team);
}

export function ministryOf(state: State, nation: NationId): Ministry {
  return must(state.ministries[nation], nation);
}

/** The parts of a ministry that start again with each round. */
export function freshMinistry(
  reference: Reference,
): Pick<Ministry, 'sheet' | 'blankOnPurpose' | 'air' | 'airPlaced' | 'orders' | 'launch' | 'attempted' | 'proposals'> {
  const air = recordOf(idsOf(theatersOf(reference)), () => 0);
  return {
    sheet: null,
    blankOnPurpose: false,
    air,
    airPlaced: 0,
    orders: null,
    launch: null,
    attempted: [],
    proposals: 0,
  };
}
