import type { Context } from '../engine/game.ts';
import { must } from '../engine/lists.ts';
import { Overrun } from '../engine/work.ts';
import type { HallProcedure } from './procedures.ts';
import { decisionId } from './public/decision-id.ts';
import { closePhase, endPhase } from './round.ts';
import type { HallTurn } from './turn.ts';
/** A game adds the ask. The id changes with every ruling, so that nobody can publish a result that they have not seen. */
export const publishing: Omit<HallProcedure, 'ask'> = {
  open: ({ state, board }) => [
    { id: decisionId(board, 'publish', must(state.held).revision), actors: ['facilitator'] },
  ],
  act: endPhase,
};

/**
 * What the held result would tell, from a turn that the game makes on a copy of its state. One that is too much work
 * shows nothing, so that the console still opens.
 */
export function previewHeld<Event>(
  turnOnCopy: (context: Omit<Context<{ content: never; event: Event }>, 'content'>) => HallTurn,
): Event[] {
  const events: Event[] = [];
  const rng = (): never => {
    throw new Error('A held result has luck of its own');
  };
  try {
    closePhase(turnOnCopy({ rng, emit: (event) => events.push(event) }));
  } catch (error) {
    if (error instanceof Overrun) return [];
    throw error;
  }
  return events;
}
