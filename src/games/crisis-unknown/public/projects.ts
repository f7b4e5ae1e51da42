import { at } from '../../../engine/lists.ts';
import type { Board, Partners } from './board.ts';
import { inForce } from './numbers.ts';
import type { Reference } from './reference.ts';
import type { Effect } from './vocabulary.ts';

/** A pair works at its nation's pace. */
export function stepsNeeded(board: Board, { nation, corporation }: Partners): number {
  return inForce(board, 'projectSteps', nation ?? corporation);
}

export function roundBonus(board: Board, reference: Reference): Effect[] {
  return at(reference.bonuses, (board.round - 1) % reference.bonuses.length);
}
