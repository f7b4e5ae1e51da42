import { isObject } from '../../engine/json.ts';
import { best, count, range } from '../../engine/lists.ts';
import { valueAt } from '../../engine/paths.ts';
import { listed } from '../../engine/words.ts';
import type { Flaw } from '../../protocol/files.ts';
import { type Cell, columnName, failureOf, filledAcross, type Grid, textOf } from '../files/grid.ts';
import { quoted, some, squash } from '../files/text.ts';
import { parseCell } from './cells.ts';
import { FIRST_PART, PICTURE_HEADINGS, PICTURE_SHEET, pictureNamed } from './picture-sheet.ts';
import { type Column, GAME_ROW, type SheetLayout, stepsOf, VALUE_HEADINGS } from './sheets.ts';
import { asId, Unreadable } from './words.ts';

export type Path = readonly (string | number)[];

/** The cell that a part of the content came from. */
export interface Source {
  where: string;
  text: string;
}

/** A sheet's rows below its headings, with the wanted columns in the wanted order. */
type DataRows = { cell: Cell | undefined; where: string }[][];

const ROWS_SEARCHED = 20;

/** Puts a workbook's cells together as content, which has yet to meet its schema. */
export class WorkbookReader {
  readonly content: Record<string, unknown> = {};
  /** By dotted path, with items named by index. */
  readonly sources = new Map<string, Source>();
  readonly flaws: Flaw[] = [];
  readonly notes: string[] = [];
  /** Whether every sheet and column was there. */
  whole = true;
  readonly #pictureRows: (Cell | undefined)[][];

  constructor(layouts: readonly SheetLayout[], grids: readonly Grid[]) {
    const pictures = sheetCalled(grids, PICTURE_SHEET);
    const isOurs = pictures?.rows.some((row) => row.some((cell) => textOf(cell).startsWith(FIRST_PART)));
    const rows = pictures && isOurs ? this.#dataRows(pictures, PICTURE_HEADINGS, PICTURE_SHEET) : undefined;
    this.#pictureRows = (rows ?? []).map((row) => row.map(({ cell }) => cell));
    for (const layout of layouts) {
      const grid = sheetCalled(grids, layout.name);
      if (!grid && layout.defaulted) continue;
      if (!grid) this.#lack(`Sheet ${layout.name}`, 'The sheet is missing');
      else if (layout.isList) this.#readList(layout, grid);
      else this.#readValues(layout, grid);
    }
  }

  #readValues({ path, columns }: SheetLayout, grid: Grid): void {
    const data = this.#dataRows(grid, VALUE_HEADINGS.slice(0, 2), path);
    const unread = new Set(columns);
    for (const [key, value] of data ?? []) {
      const name = textOf(key?.cell);
      const column = columns.find(({ heading }) => squash(heading) === squash(name));
      if (!key || !value || squash(name) === GAME_ROW || this.#failed(key)) continue;
      if (column && unread.delete(column)) this.#read(stepsOf(path), column, value.cell, value.where);
      else this.#fault(key.where, column ? `${quoted(name)} is set twice` : `There is no setting ${quoted(name)}`);
    }
    const lacking = [...unread].filter(({ defaulted }) => !defaulted);
    if (data && lacking.length > 0) {
      this.#lack(`Sheet ${grid.name}`, `It has no row for ${listed(lacking.map(({ key }) => key))}`);
    }
  }

  #readList({ path, owner, columns }: SheetLayout, grid: Grid): void {
    const [outer = '', inner] = path.split('.*.');
    const spare = columns.filter(({ defaulted }) => defaulted).map(({ heading }) => heading);
    const data = this.#dataRows(
      grid,
      [...(owner ? [owner] : []), ...columns.map(({ heading }) => heading)],
      path,
      spare,
    );
    if (!data || (inner && !this.whole)) return;
    const owners = inner ? (valueAt(this.content, outer) as Record<string, unknown>[]) : [];
    const lists = inner ? owners.map((_, index) => [...stepsOf(outer), index, ...stepsOf(inner)]) : [stepsOf(outer)];
    const lengths = lists.map(() => 0);
    const ownerIndexes = new Map(owners.map(({ id }, index) => [id, index]));
    const twice = owners.findIndex(({ id }, index) => id !== null && ownerIndexes.get(id) !== index);
    if (twice >= 0) {
      const { where = '', text = '' } = this.sources.get(`${outer}.${ownerIndexes.get(owners[twice]?.id)}.id`) ?? {};
      this.#lack(where, `The id ${quoted(text)} is used twice`);
      return;
    }
    for (const [index, list] of lists.entries()) {
      this.#put(list, []);
      if (inner) this.#note(list, `Sheet ${grid.name}, rows of ${quoted(String(owners[index]?.id))}`);
    }
    for (const row of data) {
      const first = owner ? row.shift() : undefined;
      if (first && this.#failed(first)) continue;
      const index = first ? (ownerIndexes.get(asId(textOf(first.cell))) ?? -1) : 0;
      const [list, length] = [lists[index], lengths[index] ?? 0];
      if (!list) {
        this.#fault(first?.where ?? '', `There is no ${owner?.toLowerCase()} ${quoted(textOf(first?.cell))}`);
        continue;
      }
      lengths[index] = length + 1;
      this.#note([...list, length], row[0]?.where ?? '');
      for (const [at, column] of columns.entries())
        this.#read([...list, length], column, row[at]?.cell, row[at]?.where ?? '');
    }
  }

  /** A column whose heading is `spare` may be missing, and is then read as empty. */
  #dataRows(
    grid: Grid,
    headings: readonly string[],
    path: string,
    spare: readonly string[] = [],
  ): DataRows | undefined {
    const { name, rows } = grid;
    const keysIn = (row: number): string[] => (rows[row] ?? []).map((cell) => squash(textOf(cell)));
    const header =
      best(range(ROWS_SEARCHED), (row) => count(headings, (one) => keysIn(row).includes(squash(one)))) ?? 0;
    const keys = keysIn(header);
    const where = (row: number, column: number): string =>
      column < 0 ? `Sheet ${name}, row ${row + 1}` : `Sheet ${name}, cell ${columnName(column)}${row + 1}`;
    const misfit = headings.filter((heading) => {
      const found = count(keys, (key) => key === squash(heading));
      return found > 1 || (found === 0 && !spare.includes(heading));
    });
    if (misfit.length > 0) {
      this.#lack(`Sheet ${name}, row ${header + 1}`, `It needs one column headed ${listed(misfit.map(quoted))}`);
      return undefined;
    }
    const columns = headings.map((heading) => keys.indexOf(squash(heading)));
    this.#note(stepsOf(path), where(header, columns[0] ?? 0));
    const used = range(rows.length).filter(
      (row) => row > header && columns.some((column) => textOf(rows[row]?.[column])),
    );
    this.#tellHidden(grid, used, columns);
    const filled = filledAcross(grid);
    return used.map((row) => columns.map((column) => ({ cell: filled[row]?.[column], where: where(row, column) })));
  }

  /** A filter that was left on must not take cards out of a game, so what is hidden counts. */
  #tellHidden({ name, hidden, hiddenRows, hiddenColumns }: Grid, rows: number[], columns: number[]): void {
    const parts = [
      ...rows.filter((row) => hiddenRows.has(row)).map((row) => `row ${row + 1}`),
      ...columns.filter((column) => hiddenColumns.has(column)).map((column) => `column ${columnName(column)}`),
    ];
    if (hidden) this.notes.push(`Sheet ${name} is hidden, and still counts.`);
    if (parts.length === 0) return;
    this.notes.push(
      `Sheet ${name} has ${some(parts)} hidden. What is hidden still counts: delete a row to leave it out.`,
    );
  }

  /** For a cell that says what its row is about, and so is not parsed. */
  #failed({ cell, where }: DataRows[number][number]): boolean {
    const failure = failureOf(textOf(cell));
    if (failure) this.#fault(where, failure);
    return failure !== undefined;
  }

  #read(base: Path, column: Column, cell: Cell | undefined, where: string): void {
    const path = [...base, ...stepsOf(column.key)];
    this.#note(path, where, textOf(cell));
    try {
      const value = parseCell(cell, column);
      if (value === undefined) return;
      this.#put(path, column.shape.kind === 'picture' ? pictureNamed(String(value), this.#pictureRows) : value);
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      this.#fault(where, error.message);
      // Something stays in its place, so that the schema finds fault with this cell and no other.
      this.#put(path, null);
    }
  }

  #put(path: Path, value: unknown): void {
    let holder = this.content;
    for (const step of path.slice(0, -1)) {
      if (!isObject(holder[step]) && !Array.isArray(holder[step])) holder[step] = {};
      holder = holder[step] as Record<string, unknown>;
    }
    holder[path.at(-1) ?? ''] = value;
  }

  #note(path: Path, where: string, text = ''): void {
    this.sources.set(path.join('.'), { where, text });
  }

  #fault(where: string, cause: string): void {
    this.flaws.push({ where, cause: `${cause}.` });
  }

  #lack(where: string, cause: string): void {
    this.whole = false;
    this.#fault(where, cause);
  }
}

export function sheetCalled(grids: readonly Grid[], name: string): Grid | undefined {
  return grids.find((grid) => squash(grid.name) === squash(name));
}
