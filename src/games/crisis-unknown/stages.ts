import { endPhase } from '../../megagame/round.ts';
import { isAtTables, isInStages } from './public/stages.ts';
import type { Turn } from './turn.ts';

/** Extra time is this part of Play's usual length, which is what a plan leaves for the second stage. */
export const EXTRA_TIME = 0.5;

export function openStages(turn: Turn): void {
  if (turn.board.daily || !isInStages(turn.state.seating)) return;
  turn.board.stage = 'tables';
  reviewStage(turn);
}

export function closeStages({ board }: Turn): void {
  delete board.stage;
  delete board.extraTime;
}

/** The second stage opens as the last table finishes. */
export function reviewStage(turn: Turn): void {
  const { board, rules } = turn;
  if (isAtTables(board) && !rules.modules.some((module) => module.holdsFirstStage?.(board))) openSecondStage(turn);
}

/** Play never ends in its first stage, or nobody would have had the use of their Military or their Capital. */
export function cutShort(turn: Turn, by: 'clock' | 'ruling'): void {
  if (!isAtTables(turn.board)) {
    endPhase(turn);
    return;
  }
  turn.by = undefined;
  turn.rules.take(turn, 'close-tables');
  if (by === 'clock') turn.board.extraTime = true;
  openSecondStage(turn);
}

function openSecondStage(turn: Turn): void {
  turn.board.stage = 'map-and-markets';
  turn.emit({ type: 'second-stage', extraTime: turn.board.extraTime === true });
}
