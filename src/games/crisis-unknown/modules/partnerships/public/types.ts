import type { Backing } from '../../../../partnerships/public/cards.ts';
import type {
  Result,
  Action as TableAction,
  Ask as TableAsk,
  Event as TableEvent,
  PublicView as TablePublicView,
  SeatView as TableSeatView,
} from '../../../../partnerships/public/types.ts';
import type { CorporationId, NationId, TeamId } from '../../../public/terms.ts';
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
  /** Over days the cards are dealt at once, and the project is settled as the first game ends. */
  undecided?: true;
  /** The round's finished games. Null is a game of which only the result was entered. */
  results: (Result | null)[];
}

/** A project under way. It belongs to its pair, and waits while they are apart. */
export interface Venture extends Partners {
  project: string;
  steps: number;
}

export interface PartnerPick {
  partner: TeamId;
  project: string | null;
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

export type PartnershipsAsk =
  | { type: 'partner'; partners: TeamId[]; pick: PartnerPick | null }
  /** `projects` may include `CRISIS`. `pitched` is what either side suggested in Planning. */
  | { type: 'project'; pair: number; projects: string[]; pitched: string[] }
  /** Over days, each officer names a project in secret. */
  | { type: 'nomination'; pair: number; projects: string[]; pitched: string[]; named: string | null }
  | { type: 'table'; pair: number; ask: TableAsk };

export interface PartnershipsAnswers {
  partner: { type: 'pick'; pick: PartnerPick | null };
  project: { type: 'project'; project: string };
  nomination: { type: 'project'; project: string };
  table: { type: 'table'; move: TableAction };
}

export type PartnershipsRuling =
  /** Puts away a pair's game on screen, and its clock. */
  | { type: 'use-real-cards'; pair: number }
  /** For a game played with real cards. A win gives the requirements, the corporation's first. */
  | { type: 'enter-result'; pair: number; won: [Backing, Backing] | null };

export type PartnershipsEvent =
  | ({ type: 'paired' } & Partners)
  | ({ type: 'project'; project: string; status: 'started' | 'completed' } & Partners)
  | ({ type: 'table'; pair: number; game: number; event: TableEvent } & Partners)
  | ({ type: 'negotiated'; won: boolean } & Partners);
