import type { Decision } from '../engine/game.ts';
import type { Seat } from '../engine/types.ts';
import { type HallProcedure, runningClock } from './procedures.ts';
import { decisionId } from './public/decision-id.ts';
import type { HallBoard } from './public/phases.ts';
import type { HallSituation } from './turn.ts';
/** A game adds the ask. */
export const readying: Omit<HallProcedure, 'ask'> = {
  open(situation) {
    const { board } = situation;
    const decisions: Decision[] = [];
    const clock = runningClock(situation);
    board.ready.forEach((isReady, seat) => {
      if (!isReady) decisions.push({ id: decisionId(board, 'ready', seat), actors: [seat], clock, signOff: true });
    });
    return decisions;
  },
  act({ board }, seat) {
    board.ready[Number(seat)] = true;
  },
};

/** Whether the players may end the phase early, and all have said so. */
export function isEveryoneReady(situation: HallSituation): boolean {
  return !situation.board.ready.includes(false) && runningClock(situation) !== undefined;
}

/** Someone who takes a seat over has not said that they are ready. */
export function withdrawReadiness({ board }: { board: HallBoard }, seat: Seat): void {
  board.ready[seat] = false;
}
