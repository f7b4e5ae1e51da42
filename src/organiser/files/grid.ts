export type Cell = string | number | boolean | Date | null;

/** A sheet's cells. Row 1 is at index 0, and empty rows are kept so that messages can give true numbers. */
export interface Grid {
  name: string;
  rows: Cell[][];
}

/** A cell as text, without the stray and invisible spaces that typing and pasting leave. */
export function textOf(cell: Cell | undefined): string {
  if (cell instanceof Date) return cell.toISOString().slice(0, 10);
  return String(cell ?? '')
    .replace(/[\u200b\u2060\ufeff]/g, '')
    .trim();
}

/** What a spreadsheet shows for a formula that failed. */
export const FAILED_FORMULA = /^#(REF!|N\/A|NAME\?|VALUE!|DIV\/0!|NUM!|NULL!)$/;

/** A, B, … Z, AA. */
export function columnName(index: number): string {
  return (index >= 26 ? columnName(Math.floor(index / 26) - 1) : '') + String.fromCharCode(65 + (index % 26));
}

export function columnIndex(name: string): number {
  return [...name].reduce((index, letter) => index * 26 + letter.charCodeAt(0) - 64, 0) - 1;
}
