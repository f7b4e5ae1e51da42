import type { Audience } from '../../../megagame/public/events.ts';
import type { HearingAction } from '../../../megagame/public/requests.ts';
import type { CardsErrand } from '../modules/cards/public/types.ts';
import type {
  CouncilAnswers,
  CouncilAsk,
  CouncilRuling,
  ProposalAsk,
  ResolutionKind,
} from '../modules/council/public/types.ts';
import type { CrisisErrand, CrisisRuling } from '../modules/crisis/public/types.ts';
import type { InitiativesAnswers, InitiativesAsk } from '../modules/initiatives/public/types.ts';
import type { MapAnswers, MapAsk, MapRuling } from '../modules/map/public/types.ts';
import type { MarketsAnswers, MarketsAsk } from '../modules/markets/public/types.ts';
import type { ObjectivesErrand, ObjectivesRuling } from '../modules/objectives/public/types.ts';
import type { OperationsAnswers, OperationsAsk } from '../modules/operations/public/types.ts';
import type {
  Pair,
  Partners,
  PartnershipsAnswers,
  PartnershipsAsk,
  PartnershipsRuling,
} from '../modules/partnerships/public/types.ts';
import type { PlanningAnswers, SheetAsk } from '../modules/planning/public/types.ts';
import type { PressAnswers, PressAsk, PressRuling } from '../modules/press/public/types.ts';
import type { RelationsErrand } from '../modules/relations/public/types.ts';
import type { TalkAnswers, TalkAsk, TalkErrand, Talking } from '../modules/talk/public/types.ts';
import type { TradeAction, TradeAnswers, TradeAsk, Trading } from '../modules/trade/public/types.ts';
import type { Phase } from '../phases.ts';
import type { Role } from '../roles.ts';
import type { Cast } from './board.ts';
import type { DelegationAnswers, DelegationAsk } from './duties.ts';
import type { Account, CitedEntry, Event } from './events.ts';
import type { Modifier } from './numbers.ts';
import type { TeamId, UnitId, UnitKind } from './terms.ts';
import type { Amendments, Request } from './views.ts';
import type { Effect } from './vocabulary.ts';

/** Marks a draft, which is played if time runs out. Its team is told, and a bid or basket is cut to what it can pay. */
export interface Draftable {
  unsent?: true;
}

/** What any member may do for the team. */
export interface DeskAsk extends Trading {
  type: 'desk';
  /** The projects that Expert backing can advance. */
  ventures: Partners[];
  crisisBroken: boolean;
  mayProfiteer: boolean;
  /** The teams that it can prove to have broken their word. */
  denounceable: TeamId[];
  choices: { objective: string; options: string[] }[];
  /** The teams that a further bet may be placed on. */
  bets: TeamId[];
  mayCall: boolean;
  /** The other teams' names, while a corporation may choose its own. */
  takenNames: string[];
  talking: Talking;
}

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
  /** In a game with reporters, the stories in print. */
  stories?: { id: number; hasReply: boolean }[];
  /** If there are objectives of words alone: which, and whether the last result waits for a ruling on any. */
  inWords?: { id: string; isRuled: boolean }[];
  owesVerdicts?: true;
}

export type CoreAsk =
  | { type: 'ready'; phase: Phase }
  | DeskAsk
  | DelegationAsk
  | ConsoleAsk
  /** `secret` holds the numbers of the objectives and the drawn crisis, which `labels` names. The rest are in the reference. */
  | { type: 'amend'; secret: Amendments; labels: Record<string, string> }
  | ({ type: 'request'; request: Request } & Cast)
  | { type: 'publish'; phase: Phase; preview: Event[]; owesVerdicts?: true }
  /** The facilitator starts the first round, or tells the next chapter. `told` counts those told so far. */
  | { type: 'proceed'; phase: Phase; told: number };

export type Ask =
  | CoreAsk
  | CouncilAsk
  | ProposalAsk
  | MapAsk
  | MarketsAsk
  | PartnershipsAsk
  | SheetAsk
  | OperationsAsk
  | InitiativesAsk
  | PressAsk
  | TalkAsk
  | TradeAsk;

/** An errand: what any member may do at the team's desk. */
export type DeskAction =
  | TradeAction
  | TalkErrand
  | CardsErrand
  | CrisisErrand
  | RelationsErrand
  | ObjectivesErrand
  | { type: 'rename'; name: string }
  | { type: 'call'; text: string };

/** A ruling. */
export type ConsoleAction = { reason: string } & (
  | CouncilRuling
  | MapRuling
  | PartnershipsRuling
  | CrisisRuling
  | PressRuling
  | ObjectivesRuling
  | { type: 'rule'; effects: Effect[] }
  | { type: 'adjust'; account: Account; value: number }
  /** `amount` is the change that the entry should have made, and `was` what earlier corrections have made of it. */
  | { type: 'correct'; entry: CitedEntry; amount: number; was?: number }
  | { type: 'set-rounds'; rounds: number }
  | { type: 'announce'; to: Audience<Role>; text: string }
  | { type: 'unseal' }
  | { type: 'end-phase' }
);

export type RequestAction =
  | HearingAction
  /** In the effects `$self` is the team that asked. A resolution is tabled with them, as of this `kind`. */
  | { type: 'grant'; effects: Effect[]; kind?: ResolutionKind; reason: string };

export type AmendAction = { type: 'amend'; path: string; value: number; reason: string };

/** The actions that answer each kind of ask. */
export interface Answers
  extends CouncilAnswers,
    DelegationAnswers,
    MapAnswers,
    MarketsAnswers,
    PartnershipsAnswers,
    PlanningAnswers,
    OperationsAnswers,
    InitiativesAnswers,
    PressAnswers,
    TalkAnswers,
    TradeAnswers {
  ready: { type: 'ready' };
  desk: DeskAction;
  console: ConsoleAction;
  amend: AmendAction;
  request: RequestAction;
  publish: { type: 'publish' };
  proceed: { type: 'proceed' } | { type: 'go-back' };
}

export type Action = Answers[Ask['type']];

export type AskOf<Type extends Ask['type']> = Extract<Ask, { type: Type }>;
export type ActionOf<Type extends Action['type']> = Extract<Action, { type: Type }>;
