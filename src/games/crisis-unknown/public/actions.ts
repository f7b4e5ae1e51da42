import type { Backing } from '../../partnerships/public/cards.ts';
import type { Action as TableAction, Ask as TableAsk } from '../../partnerships/public/types.ts';
import type { Orders, OrdersAsk } from '../modules/map/public/orders.ts';
import type { Phase } from '../phases.ts';
import type { Role } from '../roles.ts';
import type { Pair, Partners } from './board.ts';
import type { Account, CitedEntry, Event } from './events.ts';
import type { Modifier } from './numbers.ts';
import type { Operation } from './reference.ts';
import type {
  Area,
  CityId,
  CorporationId,
  MarketId,
  NationId,
  RegionId,
  ResolutionKind,
  TeamId,
  Threshold,
  UnitId,
  UnitKind,
} from './terms.ts';
import type { Amendments, Goods, Offer, PartnerPick, Request, Sheet, Terms } from './views.ts';
import type { Effect, Targets } from './vocabulary.ts';

export interface Cast {
  nations: NationId[];
  corporations: CorporationId[];
}

export interface SheetAsk extends Cast {
  type: 'sheet';
  nation: NationId;
  /** The draft, or the blank that the first edit starts from. */
  sheet: Sheet;
  /** Without a plan all Support goes to Government. Contracts and a target alone are not one. */
  planned: boolean;
  /** Income and Support cards together. */
  support: number;
  secondVoteCost: number;
  /** Cities in ruins take no bids. */
  ruined: CityId[];
  takesRelief: boolean;
}

export type SheetEdit =
  /** Zero takes a bid away. */
  | (SheetAmount & { amount: number })
  | { field: 'target'; nation: NationId | null }
  | { field: 'secondVote'; bought: boolean }
  | { field: 'contract'; area: Area; corporation: CorporationId | null };

/** A change to one of the sheet's amounts, whatever it is by then, so that teammates' taps add up. */
export type SheetStep = SheetAmount & { by: number };

export type SheetAmount =
  | { field: 'military' | 'government' | 'espionage' | 'relief' }
  | { field: 'bid'; city: CityId }
  | { field: 'operations'; area: Area };

/** Marks a draft, which is played if time runs out. Its team is told, and a bid or basket is cut to what it can pay. */
interface Draftable {
  unsent?: true;
}

export interface Trading extends Cast {
  team: TeamId;
  /** What is free to give: not in escrow, and not spent on the sheet. */
  goods: Goods;
  /** The motions that a vote can be promised on. */
  motions: string[];
  /** The team's open offers. */
  withdrawable: string[];
  offersLeft: number;
}

/** What any member may do for the team. */
export interface DeskAsk extends Trading {
  type: 'desk';
  phase: Phase;
  /** The projects that Expert backing can advance. */
  ventures: Partners[];
  crisisBroken: boolean;
  choices: { objective: string; options: string[] }[];
  /** The teams that a further bet may be placed on. */
  bets: TeamId[];
  mayCall: boolean;
  /** The other teams' names, while a corporation may choose its own. */
  takenNames: string[];
}

export interface LobbyAsk extends Trading {
  type: 'lobby';
}

export type BackingUse =
  | { backing: 'political'; nation: NationId }
  | { backing: 'media'; nation: NationId; direction: 'up' | 'down' }
  | { backing: 'business' }
  /** With no venture it is crisis research. */
  | { backing: 'expert'; venture: Partners | null };

export interface CouncilAsk extends Cast {
  type: 'council';
  nation: NationId;
  votes: number;
  securityVotes: number;
  /** Those not yet passed. `placed` is this nation's cards, and `short` what the motion still lacks. */
  motions: { id: string; kind: ResolutionKind; placed: number; short: number }[];
  /** The motions passed this round. */
  settled: string[];
  mayPropose: boolean;
  freeText: boolean;
}

export interface OperationsAsk {
  type: 'operations';
  nation: NationId;
  budget: Record<Area, number>;
  /** Cost and odds are those in force. `aims` are its legal targets, and `barred` says why it cannot be run now. */
  operations: { operation: Operation; storyline: string | null; aims: Targets[]; barred: string | null }[];
  freeText: boolean;
}

export interface Stall {
  market: MarketId;
  /** The price of an empty share. A takeover costs `TAKEOVER_SURCHARGE` more. */
  price: number;
  shares: (CorporationId | null)[];
}

export interface BuyAsk {
  type: 'buy';
  corporation: CorporationId;
  capital: number;
  stalls: Stall[];
  takesDonations: boolean;
}

/** Shares are named by their place in the market. */
export type Basket = { market: MarketId; shares: number[] }[];

export interface ConsoleAsk extends Cast {
  type: 'console';
  phase: Phase;
  sealed: boolean;
  fewestRounds: number;
  crisisBroken: boolean;
  units: { id: UnitId; kind: UnitKind }[];
  ventures: Partners[];
  storylines: string[];
  /** The changes to rules that are in force. */
  modifiers: Modifier[];
  /** By the number of each ledger entry that has been corrected, the change that it stands for now. */
  corrected: Record<number, number>;
  /** From the start of Play until the round is published, the pairs that have yet to win. */
  tables: { pair: number; stage: Pair['stage'] }[];
}

export type Ask =
  | { type: 'ready'; phase: Phase }
  | DeskAsk
  | LobbyAsk
  | { type: 'offer'; offer: Offer; goods: Goods }
  | SheetAsk
  | { type: 'partner'; partners: TeamId[]; pick: PartnerPick | null }
  | CouncilAsk
  | OrdersAsk
  | { type: 'pacts'; offerable: NationId[]; acceptable: NationId[]; endable: NationId[] }
  | { type: 'launch'; nation: NationId; regions: RegionId[] }
  | OperationsAsk
  | { type: 'bid'; capital: number }
  | { type: 'place'; queue: CorporationId[] }
  | BuyAsk
  /** `projects` may include `CRISIS`. `pitched` is what either side suggested in Planning. */
  | { type: 'project'; pair: number; projects: string[]; pitched: string[] }
  | { type: 'table'; pair: number; ask: TableAsk }
  | ConsoleAsk
  /** `secret` holds the numbers of the objectives and the drawn crisis, which `labels` names. The rest are in the reference. */
  | { type: 'amend'; secret: Amendments; labels: Record<string, string> }
  | ({ type: 'request'; request: Request } & Cast)
  | { type: 'publish'; phase: 'sheets' | 'results'; preview: Event[] }
  /** The facilitator starts the first round, or tells the next chapter. `told` counts those told so far. */
  | { type: 'proceed'; phase: 'briefing' | 'epilogue'; told: number };

export type TradeAction = { type: 'offer'; to: TeamId; give: Terms; want: Terms } | { type: 'withdraw'; offer: string };

export type DeskAction =
  | TradeAction
  | { type: 'play-card'; card: string; targets: Targets }
  | { type: 'play-backing'; use: BackingUse }
  /** In Play a nation turns Support cards into Military for its orders, or into an area's special operations. */
  | { type: 'spend-support'; on: 'orders' | Area; amount: number }
  | { type: 'declare'; objective: string; option: string }
  | { type: 'bet'; on: TeamId }
  | { type: 'rename'; name: string }
  | { type: 'call'; text: string };

export type SheetAction =
  | { type: 'edit'; edit: SheetEdit }
  | { type: 'step'; step: SheetStep }
  | { type: 'fill'; sheet: Sheet }
  | { type: 'suggest' }
  /** Takes back all that is spent, and leaves the contracts. */
  | { type: 'clear' };

export type CouncilAction =
  /** Null is the hand. */
  | { type: 'vote'; from: string | null; to: string | null; cards: number }
  | { type: 'propose'; resolution: string; targets: Targets }
  | { type: 'propose-text'; title: string; text: string };

export type OperationsAction =
  | { type: 'operate'; operation: string; targets: Targets }
  | { type: 'operate-text'; text: string; area: Area; amount: number };

export type Audience = { type: 'everyone' } | { type: 'team'; team: TeamId } | { type: 'role'; role: Role };

export type ConsoleAction = { reason: string } & (
  | { type: 'rule'; effects: Effect[] }
  | { type: 'adjust'; account: Account; value: number }
  /** `amount` is the change that the entry should have made, and `was` what earlier corrections have made of it. */
  | { type: 'correct'; entry: CitedEntry; amount: number; was?: number }
  /** No region takes the unit off the map. */
  | { type: 'move-unit'; unit: UnitId; region: RegionId | null }
  | { type: 'table-motion'; title: string; text: string; kind: ResolutionKind; threshold: Threshold; effects: Effect[] }
  | { type: 'break-crisis' }
  | { type: 'set-rounds'; rounds: number }
  | { type: 'announce'; to: Audience; text: string }
  /** Puts away a pair's game on screen, and its clock. */
  | { type: 'use-real-cards'; pair: number }
  /** For a game played with real cards. A win gives the requirements, the corporation's first. */
  | { type: 'enter-result'; pair: number; won: [Backing, Backing] | null }
  | { type: 'unseal' }
  | { type: 'end-phase' }
);

export type RequestAction =
  | { type: 'claim'; owner: string | null }
  /** In the effects `$self` is the team that asked. A resolution is tabled with them, as of this `kind`. */
  | { type: 'grant'; effects: Effect[]; kind?: ResolutionKind; reason: string }
  | { type: 'refuse'; reason: string };

export type AmendAction = { type: 'amend'; path: string; value: number; reason: string };

export type Action =
  | { type: 'ready' }
  | DeskAction
  | { type: 'answer'; accept: boolean }
  | SheetAction
  | { type: 'pick'; pick: PartnerPick | null }
  | CouncilAction
  | ({ type: 'orders'; orders: Orders } & Draftable)
  | { type: 'pact'; step: 'offer' | 'accept' | 'end'; nation: NationId }
  | { type: 'launch'; confirm: boolean; reason?: string }
  | OperationsAction
  | ({ type: 'bid'; amount: number } & Draftable)
  /** 0 is the front of the queue. */
  | { type: 'place'; position: number }
  | ({ type: 'buy'; basket: Basket; donation: number } & Draftable)
  | { type: 'project'; project: string }
  | { type: 'table'; move: TableAction }
  | ConsoleAction
  | AmendAction
  | RequestAction
  | { type: 'publish' }
  | { type: 'proceed' }
  | { type: 'go-back' };

export type AskOf<Type extends Ask['type']> = Extract<Ask, { type: Type }>;
export type ActionOf<Type extends Action['type']> = Extract<Action, { type: Type }>;

/** The actions that answer each ask. */
export const ANSWERS = {
  ready: ['ready'],
  desk: ['offer', 'withdraw', 'play-card', 'play-backing', 'spend-support', 'declare', 'bet', 'rename', 'call'],
  lobby: ['offer', 'withdraw'],
  offer: ['answer'],
  sheet: ['edit', 'step', 'fill', 'suggest', 'clear'],
  partner: ['pick'],
  council: ['vote', 'propose', 'propose-text'],
  orders: ['orders'],
  pacts: ['pact'],
  launch: ['launch'],
  operations: ['operate', 'operate-text'],
  bid: ['bid'],
  place: ['place'],
  buy: ['buy'],
  project: ['project'],
  table: ['table'],
  console: [
    'rule',
    'adjust',
    'correct',
    'move-unit',
    'table-motion',
    'break-crisis',
    'set-rounds',
    'announce',
    'use-real-cards',
    'enter-result',
    'unseal',
    'end-phase',
  ],
  amend: ['amend'],
  request: ['claim', 'grant', 'refuse'],
  publish: ['publish'],
  proceed: ['proceed', 'go-back'],
} as const satisfies Record<Ask['type'], readonly Action['type'][]>;

export type AnswerTo<Type extends Ask['type']> = ActionOf<(typeof ANSWERS)[Type][number]>;
