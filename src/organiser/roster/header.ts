import { isClerical, usualMeaningOf } from './headings.ts';
import type { Vocabulary } from './vocabulary.ts';

/** The index of the row that is most like headings, or -1. */
export function headerIn(rows: readonly string[][], vocabulary: Vocabulary): number {
  const plain = rows.findIndex(isPlainlyHeadings);
  if (plain >= 0) return plain;
  const likeness = (row: readonly string[]): number => {
    const [found, cells] = [headingsIn(row), row.filter(Boolean)];
    // By itself or beside a team, "Job" is someone's name.
    if (cells.length === 1) return usualMeaningOf(cells.join(''))?.use === 'name' ? 0.5 : 0;
    if (found === 1 && (cells.some((cell) => vocabulary.teamsCalled(cell).length > 0) || isAnswer(row, rows))) return 0;
    return found + (cells.some(isClerical) && !cells.some((cell) => cell.includes('@')) ? 0.25 : 0);
  };
  const scores = rows.map(likeness);
  const header = scores.indexOf(Math.max(Number.MIN_VALUE, ...scores));
  // Of "Players" and then "Name", the first is a title.
  const next = rows.findIndex((row, at) => at > header && row.some(Boolean));
  return header >= 0 && scores[next] === scores[header] && rows[next]?.some(saysName) ? next : header;
}

/** A title's "Name: Spring game" and "Players, 40, Teams, 10" are not. */
function isPlainlyHeadings(row: readonly string[]): boolean {
  const cells = row.filter(Boolean);
  if (cells.length < 2 || !cells.some(isNaming) || cells.some((cell) => /^\d+$/.test(cell))) return false;
  return headingsIn(cells) > 1 || (cells.some(saysName) && !cells[0]?.endsWith(':'));
}

/** As "Player" is, beside one name after another. */
function isAnswer(row: readonly string[], rows: readonly string[][]): boolean {
  const at = row.findIndex((cell) => cell && usualMeaningOf(cell));
  return rows.some((other) => other[at] === row[at] && other.join() !== row.join());
}

function isNaming(cell: string): boolean {
  return usualMeaningOf(cell)?.use.endsWith('name') ?? false;
}

function saysName(cell: string): boolean {
  return /name/i.test(cell) && isNaming(cell);
}

/** How many kinds of usual heading a row has. */
export function headingsIn(row: readonly string[]): number {
  return new Set(row.flatMap((cell) => (cell && usualMeaningOf(cell)?.use) || [])).size;
}

/** Whether the cells that are read in a row repeat their headings, as on a second page. */
export function repeatsHeadings(cells: readonly string[], headings: readonly string[]): boolean {
  if (!headings.some(Boolean)) return false;
  if (cells.every((cell, at) => cell.toLowerCase() === headings[at]?.toLowerCase())) return true;
  return cells.every((cell) => !cell || usualMeaningOf(cell)) && headingsIn(cells) > 1;
}
