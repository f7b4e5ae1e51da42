import type { Decision, Input } from '../engine/game.ts';
import { must } from '../engine/lists.ts';
import type { Actor, Seat } from '../engine/types.ts';
import { decisionId, parseDecisionId } from './public/decision-id.ts';
import { phaseClock } from './public/phases.ts';
import { currentPhase, type HallSituation, type HallTurn } from './turn.ts';
/** One kind of decision. Its subject is the team, seat or request that a decision is about. */
export interface HallProcedure<
  Situation = HallSituation,
  Turn = HallTurn,
  Ask = { type: string },
  Action = { type: string },
> {
  /** It is asked only in the phases that list it. */
  open(situation: Situation): Decision[];
  ask(situation: Situation, subject: string): Ask;
  act(turn: Turn, subject: string, action: Action, actor: Actor): void;
}

/** A game may come between each kind of decision and the listing of it. */
export function openDecisions(
  situation: HallSituation,
  list = (_type: string, open: () => Decision[]): Decision[] => open(),
): Decision[] {
  const decisions: Decision[] = [];
  for (const type of currentPhase(situation).open) {
    const procedure = situation.rules.procedures[type];
    if (procedure) decisions.push(...list(type, () => procedure.open(situation)));
  }
  return decisions;
}

/** Carries out an action, which makes the preview of a held result stale unless it changes nothing in the game. */
export function answerDecision(turn: HallTurn, input: Input<{ type: string }> & { type: 'act' }): void {
  const { held } = turn.state;
  const { type, subject } = parseDecisionId(input.decision);
  turn.by = input.by;
  must(turn.rules.procedures[type], type).act(turn, subject, input.action, input.actor);
  if (held && input.action.type !== 'claim' && input.action.type !== 'announce') held.revision++;
}

/** An optional decision that stays open for the rest of the phase. */
export function allPhase(
  situation: HallSituation,
  type: string,
  subject: string,
  actors: Seat[],
  cue?: Decision['cue'],
): Decision {
  return {
    id: decisionId(situation.board, type, subject),
    actors,
    optional: true,
    clock: runningClock(situation),
    cue,
  };
}

/** A phase that a facilitator leads lasts as long as they like. */
export function runningClock(situation: HallSituation): string | undefined {
  const { board } = situation;
  return board.facilitated && currentPhase(situation).pace === 'led' ? undefined : phaseClock(board);
}
