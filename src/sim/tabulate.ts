import { at } from '../engine/lists.ts';

/** Rows as lines for a terminal, with each column set to the right. */
export function tabulate(rows: readonly string[][]): string[] {
  const widths = at(rows, 0).map((_, column) => Math.max(...rows.map((row) => at(row, column).length)));
  return rows.map((row) =>
    row
      .map((cell, column) => cell.padStart(at(widths, column)))
      .join('  ')
      .trimEnd(),
  );
}
