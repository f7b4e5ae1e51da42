import type { HallEvent } from '../../../megagame/public/events.ts';
import type { Backing } from '../../partnerships/public/cards.ts';
import type { CardsEvent } from '../modules/cards/public/types.ts';
import type { CouncilEvent } from '../modules/council/public/types.ts';
import type { CrisisEvent } from '../modules/crisis/public/types.ts';
import type { InitiativesEvent } from '../modules/initiatives/public/types.ts';
import type { MapEvent } from '../modules/map/public/types.ts';
import type { MarketsEvent } from '../modules/markets/public/types.ts';
import type { ObjectivesEvent } from '../modules/objectives/public/types.ts';
import type { OperationsEvent } from '../modules/operations/public/types.ts';
import type { Partners, PartnershipsEvent } from '../modules/partnerships/public/types.ts';
import type { PlanningEvent } from '../modules/planning/public/types.ts';
import type { PressEvent } from '../modules/press/public/types.ts';
import type { RelationsEvent } from '../modules/relations/public/types.ts';
import type { TalkEvent } from '../modules/talk/public/types.ts';
import type { TradeEvent } from '../modules/trade/public/types.ts';
import type { Phase } from '../phases.ts';
import type { Role } from '../roles.ts';
import type { AmendAction, ConsoleAction } from './actions.ts';
import type { Cause } from './causes.ts';
import type { NumberSubject } from './describe-numbers.ts';
import type { AutopilotEvent } from './duties.ts';
import type { Rule } from './numbers.ts';
import type { Area, CityId, CorporationId, FrontId, MarketId, NationId, TeamId, UnitId } from './terms.ts';
import type { Chapter, Request } from './views.ts';
import type { Effect } from './vocabulary.ts';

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
  cause: Cause;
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

/** What a team can run out of time for. */
export type TimedStep = 'orders' | 'bid' | 'place' | 'buy' | 'project' | 'table';

/** What happens in the round itself, and at the hands of a facilitator. */
export type CoreEvent =
  | HallEvent<Phase, Role, Request>
  | ({ type: 'ledger' } & Entry)
  | { type: 'renamed'; team: CorporationId; from: string; to: string }
  /** `drafted` says that its unsent answer was played in place of the default. */
  | { type: 'timed-out'; team: TeamId; step: TimedStep; drafted: boolean }
  | AutopilotEvent
  /** The map and the markets open. */
  | { type: 'second-stage'; extraTime: boolean }
  | { type: 'headline'; text: string }
  /** There is no reason when the game ended before the request was heard. */
  | { type: 'answered'; request: Request; granted: boolean; effects: Effect[]; gamble?: Gamble; reason: string | null }
  /** For facilitators alone. */
  | { type: 'ruling'; ruling: ConsoleAction | AmendAction }
  /** `short` is the part of `amount` that the number's limits held back. */
  | { type: 'corrected'; entry: DatedEntry; amount: number; short?: number; reason: string }
  /** A number that is not in the reference comes with its `label`. */
  /** A number that is not in the reference comes with its `subject`. */
  | { type: 'amended'; path: string; subject?: NumberSubject; before: number; after: number; reason: string }
  | { type: 'chapter'; chapter: Chapter };

export type Happening =
  | CoreEvent
  | CouncilEvent
  | MapEvent
  | MarketsEvent
  | PartnershipsEvent
  | PlanningEvent
  | CrisisEvent
  | OperationsEvent
  | ObjectivesEvent
  | CardsEvent
  | InitiativesEvent
  | PressEvent
  | RelationsEvent
  | TalkEvent
  | TradeEvent;

export type Event = Happening & {
  round: number;
  /** The new name of any renamed corporation that the event mentions. */
  names?: Record<CorporationId, string>;
  /** The facilitator who made the ruling, or entered the move, that caused it. */
  by?: string;
};

export type EventOf<Type extends Event['type']> = Extract<Event, { type: Type }>;
