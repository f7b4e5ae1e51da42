import { Refusal } from '../../engine/refusal.ts';
import { LIST_LIMITS } from '../../protocol/files.ts';

export type Cell = string | number | boolean | Date | null;

/** A sheet's cells. Row 1 is at index 0, and empty rows are kept so that messages can give true numbers. */
export interface Grid {
  name: string;
  /** A cell that is merged down several rows, such as a team's name, is in each of them. */
  rows: Cell[][];
  hidden: boolean;
  hiddenRows: Set<number>;
  hiddenColumns: Set<number>;
  merges: Merge[];
}

/** The first and last index each way. */
export interface Merge {
  top: number;
  bottom: number;
  left: number;
  right: number;
}

/** How far down a list its headings may be. */
export const TOP_ROWS = 50;

export function plainGrid(rows: Cell[][]): Grid {
  return { name: '', rows, hidden: false, hiddenRows: new Set(), hiddenColumns: new Set(), merges: [] };
}

/** Its rows, with a cell that is merged across several columns in each of them. */
export function filledAcross({ rows, merges }: Grid): Cell[][] {
  const filled = rows.map((row) => [...row]);
  for (const { top, bottom, left, right } of merges) {
    for (const row of filled.slice(top, bottom + 1)) row.fill(row[left] ?? null, left, right + 1);
  }
  return filled;
}

export function overLimit(what: keyof typeof LIST_LIMITS, subject = 'The list'): Refusal {
  const most = LIST_LIMITS[what].toLocaleString('en');
  return new Refusal('too-large', `${subject} has more than the ${most} ${what} that a roster may have.`);
}

/** A cell as text, without the stray and invisible spaces that typing and pasting leave. */
export function textOf(cell: Cell | undefined): string {
  if (cell instanceof Date) return cell.toISOString().slice(0, 10);
  return String(cell ?? '')
    .replace(/[\u200b\u2060\ufeff]/g, '')
    .trim();
}

/** Stands in a cell whose formula was never worked out, as in a workbook that a script wrote. */
export const UNSAVED = '#UNSAVED!';

/** What spreadsheets show for a formula that failed, in any language: #REF!, #NAME?, #¡VALOR!, #N/A, Err:502. */
const FAILED_FORMULA = /^(#[¡¿]?[\p{Lu}/0]{3,12}[!?]|#N\/?[ADV]|#GETTING_DATA|Err:5\d\d)$/u;

/** Why a cell has no value, if it is a formula that gave none. */
export function failureOf(text: string): string | undefined {
  if (text === UNSAVED) return 'Its formula has no saved value. Open the file in a spreadsheet, and save it again';
  return FAILED_FORMULA.test(text) ? `Its formula fails with ${text}` : undefined;
}

/** A, B, … Z, AA. */
export function columnName(index: number): string {
  return (index >= 26 ? columnName(Math.floor(index / 26) - 1) : '') + String.fromCharCode(65 + (index % 26));
}

export function columnIndex(name: string): number {
  return [...name].reduce((index, letter) => index * 26 + letter.charCodeAt(0) - 64, 0) - 1;
}
