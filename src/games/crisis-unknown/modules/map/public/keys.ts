import { type Board, seatFor } from '../../../public/board.ts';
import type { NationId } from '../../../public/terms.ts';

/** Whether the one who would confirm a nation's nuclear order is the one who gives it. Sending it is then the last word. */
export function holdsBothKeys(board: Board, nation: NationId): boolean {
  return !board.facilitated && seatFor(board, nation, 'orders') === seatFor(board, nation, 'launch');
}
