import { must } from '../engine/lists.ts';
import type { Rng } from '../engine/rng.ts';
import type { Seat } from '../engine/types.ts';
import type { Seating } from './casting.ts';
import type { HallProcedure } from './procedures.ts';
import type { HallEvent } from './public/events.ts';
import type { HallBoard, PhaseRow } from './public/phases.ts';
import type { HallRequest } from './public/requests.ts';
/** What the state of every megagame holds beside its board. */
export interface HallState<Role extends string = string, Request extends HallRequest = HallRequest> {
  seating: Seating<Role>;
  /** By team. */
  offices: Record<string, { seats: Seat[]; requestsMade: number }>;
  requests: Request[];
  held: Held | null;
}

/** A result that waits to be published. Its luck is fixed, so that a preview and the result itself are the same. */
export interface Held {
  seed: number;
  /** Goes up with every ruling, which makes an earlier preview stale. */
  revision: number;
}

/** What a game tells the round. */
export interface HallRules {
  phases: Record<string, PhaseRow>;
  /** By the kind of decision. */
  procedures: Partial<Record<string, HallProcedure>>;
  /** Takes one of the steps that the phases list. */
  take(turn: HallTurn, step: string): void;
}

/** All that the rules read. */
export interface HallSituation {
  state: HallState;
  board: HallBoard;
  rules: HallRules;
}

/** A situation that one input is changing. */
export interface HallTurn extends HallSituation {
  /** The facilitator who answers for what is now happening. */
  by: string | undefined;
  rng(stream: string): Rng;
  /** With no seats everyone is told, and with an empty list only the facilitator. */
  emit(event: HallEvent | { type: string }, to?: readonly Seat[]): void;
}

export function currentPhase({ board, rules }: HallSituation): PhaseRow {
  return must(rules.phases[board.phase], board.phase);
}
