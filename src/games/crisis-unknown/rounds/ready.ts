import type { Decision } from '../../../engine/game.ts';
import { at } from '../../../engine/lists.ts';
import { isInRound, type Procedure, runningClock } from '../procedure.ts';
import { type Board, standingOf } from '../public/board.ts';
import { decisionId } from '../public/decision-id.ts';

export const readying: Procedure<'ready'> = {
  open({ board }) {
    const decisions: Decision[] = [];
    if (board.phase !== 'briefing' && !isInRound(board)) return decisions;
    const clock = runningClock(board);
    board.ready.forEach((isReady, seat) => {
      if (!isReady) decisions.push({ id: decisionId(board, 'ready', seat), actors: [seat], clock, signOff: true });
    });
    return decisions;
  },
  ask: ({ board }) => ({ type: 'ready', phase: board.phase }),
  act({ state, board }, seat) {
    board.ready[Number(seat)] = true;
    // Autopilots may be holding a motion open for a Representative who still has cards.
    const { team, roles } = at(state.seating, Number(seat));
    if (roles.includes('representative') && standingOf(board, team).votes > 0) state.councilNews++;
  },
};

/** A phase ends early once everyone is ready and, in Play, the map, the markets and the tables have finished. */
export function isFinished(board: Board): boolean {
  if (board.ready.includes(false)) return false;
  if (board.phase !== 'play') return board.phase === 'planning' || (board.phase === 'briefing' && !board.facilitated);
  const tablesDone = board.pairs.every(({ stage }) => stage === 'won' || stage === 'lost');
  return tablesDone && board.map.pulse === 0 && board.auction.stage === 'closed';
}
