import { count } from '../../engine/lists.ts';
import type { ColumnUse } from '../../protocol/files.ts';
import { failureOf } from '../files/grid.ts';
import type { Meaning } from './headings.ts';

export interface Column extends Meaning {
  index: number;
  heading: string;
  /** The first cells in it that say anything. */
  cells: string[];
  /** Why it has its use, if the heading does not say. */
  note?: string;
}

export function columnsFor({ columns }: { columns: readonly Column[] }, ...uses: ColumnUse[]): Column[] {
  return columns.filter(({ use }) => uses.includes(use)).sort((a, b) => a.rank - b.rank);
}

/** Half of them at least, not counting formulas that gave nothing. */
export function mostly(cells: readonly string[], fits: (cell: string) => boolean): boolean {
  const known = cells.filter((cell) => !failureOf(cell));
  return known.length > 0 && count(known, fits) * 2 >= known.length;
}
