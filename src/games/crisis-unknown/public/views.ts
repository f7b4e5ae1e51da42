import type { Seat } from '../../../engine/types.ts';
import type { Backing } from '../../partnerships/public/cards.ts';
import type {
  Event as TableEvent,
  PublicView as TablePublicView,
  SeatView as TableSeatView,
} from '../../partnerships/public/types.ts';
import type { Orders } from '../modules/map/public/orders.ts';
import type { Role } from '../roles.ts';
import type { Board, Contracts } from './board.ts';
import type { Line } from './numbers.ts';
import type { Area, CityId, CorporationId, NationId, TeamId, Theater, UnitId } from './terms.ts';
import type { Goal } from './vocabulary.ts';

export interface Sheet {
  military: number;
  government: number;
  espionage: number;
  target: NationId | null;
  secondVote: boolean;
  bids: { city: CityId; amount: number }[];
  /** Set aside for special operations. */
  operations: Record<Area, number>;
  /** Given to the crisis, once it has broken. */
  relief: number;
  contracts: Contracts;
}

/** What can change hands. */
export interface Goods {
  capital: number;
  supportCards: number;
  events: string[];
  backing: Record<Backing, number>;
}

/** A contract is judged when sheets next resolve, and a vote when Play next ends. Other words are only recorded. */
export type Pledge =
  { type: 'contract'; area: Area } | { type: 'vote'; motion: string } | { type: 'words'; text: string };

export interface Terms {
  goods: Goods;
  pledges: Pledge[];
}

export interface Offer {
  id: string;
  from: TeamId;
  to: TeamId;
  /** Its goods are held in escrow while the offer is open. */
  give: Terms;
  want: Terms;
  status: 'open' | 'accepted' | 'declined' | 'withdrawn';
}

/** A promise that was part of a trade. */
export interface Commitment {
  round: number;
  by: TeamId;
  to: TeamId;
  pledge: Pledge;
  /** What was paid for it, together with the trade's other promises. */
  price: Goods;
  /** Null until it is judged, and always for words. */
  kept: boolean | null;
}

export interface Progress {
  /** From 0 to 1: what the objective would score if the game ended now. */
  completion: number;
  /** The figures behind it. */
  parts: { text: string; value: number; target: number; met: boolean }[];
}

export interface ObjectiveView {
  id: string;
  team: TeamId;
  title: string;
  public: boolean;
  /** The team that has the opposite aim. */
  rival: TeamId | null;
  goal: Goal;
  /** The option declared, the teams bet on, and the rounds counted so far. */
  declared: string | null;
  bets: TeamId[];
  roundsHeld: number;
  completion: number;
}

export interface PartnerPick {
  partner: TeamId;
  project: string | null;
}

/** Something that waits for a facilitator. */
export interface Request {
  id: string;
  kind: 'operation' | 'resolution' | 'help';
  team: TeamId;
  seat: Seat;
  title: string;
  text: string;
  /** What a free-text operation has paid. It is returned on a refusal. */
  stake: { area: Area; amount: number } | null;
  /** The facilitator who has taken it on. */
  owner: string | null;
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
  /** The operations run this round. */
  attempted: string[];
  /** The last round in which it is guarded against operations. */
  guardedUntil: number;
}

/** How a team's autopilots lean. The quirk settles their ties, so that all of them settle alike. */
export interface Temperament {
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
  income: Line[];
  /** This phase's, made or received. */
  offers: Offer[];
  /** Those made or received that are yet to be judged. */
  promises: Commitment[];
  pick: PartnerPick | null;
  /** The teams that have picked this one for Partnerships, each as the `partner`. */
  suitors: PartnerPick[];
  requests: Request[];
  /** Null for a corporation. */
  nation: NationView | null;
  /** A corporation's bid for turn order this round. */
  bid: number | null;
  temperament: Temperament;
}

export interface TableView {
  /** Its place in the board's `pairs`. */
  pair: number;
  /** From 1, within the round. */
  game: number;
  public: TablePublicView;
  seat: TableSeatView;
  /** What this side has seen of the game. */
  events: TableEvent[];
}

export interface SeatView {
  team: TeamId;
  /** One, except that a Markets Officer is also the Lobbyist in a cast that is a player or two short. */
  roles: Role[];
  table: TableView | null;
}

export interface Chapter {
  kind: 'crisis' | 'storyline' | 'team' | 'future';
  /** The crisis, storyline or team that it tells of. */
  subject: string | null;
  /** The ending of a crisis or storyline. */
  ending: string | null;
  title: string;
  paragraphs: string[];
  /** A team's objectives, secret ones included. */
  objectives: ObjectiveView[];
}

export interface Spying {
  round: number;
  by: NationId;
  on: TeamId;
  /** Its title, or null for Espionage on the sheet. */
  operation: string | null;
  /** The Espionage applied, or what the operation cost. */
  amount: number;
  success: boolean;
}

/** The record that opens to everyone at the end. */
export interface Debrief {
  spying: Spying[];
  promises: Omit<Commitment, 'price'>[];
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
