import type { HallRequest } from '../../../megagame/public/requests.ts';
import type { Backing } from '../../partnerships/public/cards.ts';
import type { Undertaking } from '../modules/initiatives/public/types.ts';
import type { Orders, OrdersAsk } from '../modules/map/public/orders.ts';
import type { ShoppingOrder } from '../modules/markets/public/types.ts';
import type { ObjectiveView } from '../modules/objectives/public/types.ts';
import type { Spying } from '../modules/operations/public/types.ts';
import type { PartnerPick, TableView } from '../modules/partnerships/public/types.ts';
import type { Sheet } from '../modules/planning/public/types.ts';
import type { NewsdeskView, PressOversight } from '../modules/press/public/types.ts';
import type { TemperamentId } from '../modules/relations/public/temperaments.ts';
import type { Memory, Recollection } from '../modules/relations/public/types.ts';
import type { Guidance, Intention } from '../modules/talk/public/guidance.ts';
import type { Commitment, Offer } from '../modules/trade/public/types.ts';
import type { Role } from '../roles.ts';
import type { Board } from './board.ts';
import type { Duty } from './duties.ts';
import type { Term } from './numbers.ts';
import type { Area, CityId, CorporationId, NationId, RegionId, TeamId, Theater, UnitId } from './terms.ts';
import type { Targets } from './vocabulary.ts';

/** What can change hands. */
export interface Goods {
  capital: number;
  supportCards: number;
  events: string[];
  backing: Record<Backing, number>;
}

/** Something that waits for a facilitator. */
export interface Request extends HallRequest<'operation' | 'resolution' | 'help' | 'card'> {
  /** A resolution's, or a card's. */
  title: string | null;
  /** What a free-text operation has paid. It is returned on a refusal. */
  stake: { area: Area; amount: number } | null;
  /** The card of words alone that was played, and at what. It goes back to the hand on a refusal. */
  card?: { id: string; targets: Targets };
}

export interface NationView {
  /** This round's Support, before cards. */
  support: number;
  /** Support that arrives with the next income. */
  nextSupport: number;
  /** The draft in Planning, and afterwards the sheet as it resolved. Null is no draft yet. */
  sheet: Sheet | null;
  /** The nation's own total in each city where it has any. */
  influence: Record<CityId, number>;
  /** What is left to spend in Play. */
  military: number;
  operations: Record<Area, number>;
  power: Record<UnitId, number>;
  /** Air power cards placed this round and not yet used. */
  air: Record<Theater, number>;
  /** As submitted for this pulse. */
  orders: Orders | null;
  /** Over days, until Play ends: its orders for each pulse, and the targets for which its second key is turned. */
  sealed?: Orders[];
  keys?: RegionId[];
  /** The operations run this round. */
  attempted: string[];
  /** The last round in which it is guarded against operations. */
  guardedUntil: number;
}

/** How a team's autopilots lean. The quirk settles their ties, so that all of them settle alike. */
export interface Temperament {
  id: TemperamentId;
  crisis: 'self-interest' | 'helps' | 'refuses';
  quirk: number;
}

export interface TeamView {
  id: TeamId;
  /** Both are empty while objectives are sealed. */
  tips: string[];
  objectives: ObjectiveView[];
  goods: Goods;
  /** This round's income, line by line: Support for a nation and Capital for a corporation. */
  income: Term[];
  /** This phase's, made or received. */
  offers: Offer[];
  /** Those made or received that are yet to be judged. */
  promises: Commitment[];
  /** This round's initiatives, and the accords that were proposed to the team. */
  undertakings: Undertaking[];
  pick: PartnerPick | null;
  /** The teams that have picked this one for Partnerships, each as the `partner`. */
  suitors: PartnerPick[];
  requests: Request[];
  /** Null for a corporation. */
  nation: NationView | null;
  /** A corporation's bid for turn order this round. */
  bid: number | null;
  /** Over days, a corporation's order for the markets, until Play ends. */
  shopping?: ShoppingOrder;
  temperament: Temperament;
  /** What its people have told its autopilots, if they ever have. */
  guidance?: Guidance;
  memories: Memory[];
}

export interface SeatView {
  /** Null for a reporter, who has no team view either. */
  team: TeamId | null;
  roles: Role[];
  /** What it has left to the autopilot. */
  delegated?: Duty[];
  /** By seat, what the team's autopilots mean to do. */
  intentions?: Record<number, Intention[]>;
  table: TableView | null;
  /** A reporter's. */
  newsdesk?: NewsdeskView;
  /** While the map waits for the tables: what its Commander will be asked, so that they can draft their orders. */
  comingOrders?: OrdersAsk;
}

export interface Chapter {
  kind: 'crisis' | 'storyline' | 'team' | 'press' | 'future';
  /** The crisis, storyline or team that it tells of. */
  subject: string | null;
  /** The ending of a crisis or storyline. */
  ending: string | null;
  title: string;
  paragraphs: string[];
  /** In the crisis's chapter. `foremost` are the teams that gave most. */
  effort?: { response: number; threat: number; foremost: TeamId[]; profiteers?: TeamId[] };
  /** A team's objectives, secret ones included. */
  objectives: ObjectiveView[];
}

/** The record that opens to everyone at the end. */
export interface Debrief {
  spying: Spying[];
  promises: Omit<Commitment, 'price'>[];
  relations: Recollection[];
  press?: Pick<NewsdeskView, 'paper' | 'aims' | 'leaks'>[];
  /** As each round ended. */
  rounds: {
    stability: Record<NationId, number>;
    cities: Record<NationId, number>;
    influence: Record<NationId, number>;
    shares: Record<CorporationId, number>;
  }[];
}

/** Scenario numbers that a facilitator has changed, by dotted path. */
export type Amendments = Record<string, number>;

export interface PublicView extends Board {
  /** Each team's public objective. */
  objectives: ObjectiveView[];
  amendments: Amendments;
  /** The chapters told so far. */
  epilogue: Chapter[];
  debrief: Debrief | null;
}

export interface FacilitatorView {
  teams: Record<TeamId, TeamView>;
  /** By pair: both sides' views of each game, corporation first. */
  tables: (TableView[] | null)[];
  crisis: { id: string; title: string; text: string; breaksIn: number };
  queue: Request[];
  /** Nuclear strikes that wait to be confirmed. */
  launches: { nation: NationId; regions: string[] }[];
  press?: PressOversight;
  /** The whole epilogue, told or not. */
  epilogue: Chapter[];
}

export interface View {
  public: PublicView;
  team?: TeamView;
  seat?: SeatView;
  facilitator?: FacilitatorView;
  secrets?: Pick<FacilitatorView, 'teams' | 'crisis'>;
}
