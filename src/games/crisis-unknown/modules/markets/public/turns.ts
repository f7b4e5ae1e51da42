import { allows } from '../../../phases.ts';
import type { Board } from '../../../public/board.ts';
import { isAtTables } from '../../../public/stages.ts';
import type { CorporationId } from '../../../public/terms.ts';

/** Whether a corporation's turn at this round's markets is still to come. */
export function hasYetToBuy(board: Board, corporation: CorporationId): boolean {
  const { stage, waiting } = board.auction;
  if (stage === 'closed') return allows(board, 'sheet') || isAtTables(board);
  return stage !== 'buying' || waiting.includes(corporation);
}
