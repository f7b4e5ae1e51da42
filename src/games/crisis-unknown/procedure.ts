import type { Decision } from '../../engine/game.ts';
import { must } from '../../engine/lists.ts';
import type { Actor, Seat } from '../../engine/types.ts';
import { phaseClock } from '../../megagame/public/phases.ts';
import type { AnswerTo, Ask, AskOf, Cast } from './public/actions.ts';
import { type Board, teamOf } from './public/board.ts';
import { decisionId } from './public/decision-id.ts';
import type { TeamId } from './public/terms.ts';
import type { Role } from './roles.ts';
import type { Situation, Turn } from './turn.ts';

/** One kind of decision. Its subject is the team, seat, pair, offer or request that a decision is about. */
export interface Procedure<Type extends Ask['type']> {
  open(situation: Situation): Decision[];
  ask(situation: Situation, subject: string): AskOf<Type>;
  /** Every part of the state that its ask reads besides the board. With this, an ask is kept until one changes. */
  secrets?(situation: Situation, subject: string): unknown[];
  act(turn: Turn, subject: string, action: AnswerTo<Type>, actor: Actor): void;
}

/** An optional decision that stays open for the rest of the phase. */
export function allPhase(
  board: Board,
  type: Ask['type'],
  subject: string,
  actors: Seat[],
  cue: Decision['cue'],
): Decision {
  return { id: decisionId(board, type, subject), actors, optional: true, clock: runningClock(board), cue };
}

/** A facilitator's briefing lasts as long as they like. */
export function runningClock(board: Board): string | undefined {
  return board.phase === 'briefing' && board.facilitated ? undefined : phaseClock(board);
}

export function parseDecisionId(id: string): { type: Ask['type']; subject: string } {
  const [type, subject = ''] = id.split('/');
  return { type: type as Ask['type'], subject };
}

export function seatOf(board: Board, team: TeamId, role: Role): Seat {
  return must(teamOf(board, team).seats[role], role);
}

export function castOf({ nations, corporations }: Board): Cast {
  return { nations, corporations };
}

export function isInRound({ phase }: Board): boolean {
  return phase === 'planning' || phase === 'play';
}
