/** What a sheet's XML says and the workbook library does not pass on: its size, and what is hidden, merged or unsaved. */
import { type Cell, columnIndex, type Grid, type Merge, UNSAVED } from './grid.ts';

export const EMPTY_SHEET = '<worksheet><sheetData></sheetData></worksheet>';

const FORMULA_CELL = /<c( [^<>]*)?>\s*<f\b[^<>]*(?:\/>|>[^<]*<\/f>)\s*(<v\s*\/>|<v\b[^<>]*>([^<]*)<\/v>)?\s*<\/c>/g;

export function tagsIn(xml: string, name: string): string[] {
  return xml.match(new RegExp(`<(?:\\w+:)?${name}\\s[^<]*`, 'g')) ?? [];
}

export function attributeOf(tag: string, name: string): string | undefined {
  return new RegExp(`\\s${name}=(["'])(.*?)\\1`).exec(tag)?.[2];
}

/**
 * Drops cells that hold only a style, and has errors such as #REF! and formulas with no saved value read as text and not
 * as nothing. A workbook that is `uncalculated` was written by a program, which may have saved 0 for every formula.
 */
export function tidySheet(xml: string, uncalculated: boolean): string {
  const formula = (cell: string, attributes = '', saved?: string, value = ''): string => {
    const place = / r=["']\w+["']/.exec(attributes)?.[0] ?? '';
    if (saved && value === '' && / t=["']str/.test(attributes)) return `<c${place}/>`;
    return value === '' || (uncalculated && value === '0') ? `<c${place} t="str"><v>${UNSAVED}</v></c>` : cell;
  };
  return xml
    .replace(/<(\/?)\w+:/g, '<$1')
    .replace(FORMULA_CELL, formula)
    .replace(/<(c (?=[^<>]*\br=)|dimension )[^<>]*(\/>|><\/c>)/g, '')
    .replace(/<row (?=[^<>]*\br=)[^<>]*(\/>|>\s*<\/row>)/g, '')
    .replace(/(<c [^<>]*)t=["']e["']/g, '$1t="str"');
}

/** Of a tidied sheet. A row or a cell that gives no place follows the one before. */
export function sizeOf(xml: string): { filledRows: number; rows: number; columns: number } {
  let [filledRows, rows, columns, column] = [0, 0, 1, 0];
  for (const [, tag, letters, number = 0] of xml.matchAll(/<(row|c)\b(?:[^<>]*?\sr=["']([A-Z]*)(\d+))?/g)) {
    if (tag === 'row') [filledRows, rows, column] = [filledRows + 1, rows + 1, 0];
    else column = letters ? columnIndex(letters) + 1 : column + 1;
    rows = Math.max(rows, Number(number));
    columns = Math.max(columns, column);
  }
  return { filledRows, rows, columns };
}

export function gridOf(rows: Cell[][], xml: string): Omit<Grid, 'name' | 'hidden'> {
  const width = rows[0]?.length ?? 0;
  const merges = mergesIn(xml, rows.length, width);
  for (const { top, bottom, left, right } of merges) {
    const value = rows[top]?.[left] ?? null;
    for (const row of rows.slice(top, bottom + 1)) row.fill(null, left, right + 1)[left] = value;
  }
  return { rows, merges, hiddenRows: hiddenRowsIn(xml), hiddenColumns: hiddenColumnsIn(xml, width) };
}

function mergesIn(xml: string, height: number, width: number): Merge[] {
  let area = 0;
  return tagsIn(xml, 'mergeCell').flatMap((tag) => {
    const [, first = '', from, last = '', to] = /ref=["']([A-Z]{1,3})(\d+):([A-Z]{1,3})(\d+)/.exec(tag) ?? [];
    const [top, bottom] = [Number(from) - 1, Math.min(Number(to), height) - 1];
    const [left, right] = [columnIndex(first), Math.min(columnIndex(last), width - 1)];
    if (!(top >= 0 && top <= bottom && left <= right)) return [];
    area += (bottom - top + 1) * (right - left + 1);
    if (area > 2 * height * width) throw new Error('Merged cells overlap');
    return [{ top, bottom, left, right }];
  });
}

function hiddenRowsIn(xml: string): Set<number> {
  const hidden = new Set<number>();
  let row = 0;
  for (const [tag] of xml.matchAll(/<(?:\w+:)?row\b[^<>]*/g)) {
    row = Number(/\sr=["'](\d+)/.exec(tag)?.[1] ?? row + 1);
    if (isHidden(tag)) hidden.add(row - 1);
  }
  return hidden;
}

function hiddenColumnsIn(xml: string, width: number): Set<number> {
  const hidden = new Set<number>();
  let column = 0;
  for (const tag of tagsIn(xml, 'col').filter(isHidden)) {
    const end = Math.min(Number(attributeOf(tag, 'max')), width);
    for (column = Math.max(column, Number(attributeOf(tag, 'min')) - 1); column < end; column++) hidden.add(column);
  }
  return hidden;
}

function isHidden(tag: string): boolean {
  return /\s(hidden=["'](1|true)|(ht|width)=["']0(\.0*)?["'])/.test(tag);
}
