import { best, count, range } from '../../engine/lists.ts';
import { Refusal } from '../../engine/refusal.ts';
import { type ColumnChoices, LIST_LIMITS } from '../../protocol/files.ts';
import { readDelimited } from '../files/delimited.ts';
import { decodeText } from '../files/encoding.ts';
import { filledAcross, type Grid, overLimit, TOP_ROWS, textOf } from '../files/grid.ts';
import { quoted, some } from '../files/text.ts';
import { isWorkbook, readWorkbook } from '../files/xlsx.ts';
import { columnsFor } from './column.ts';
import { type Layout, layoutOf } from './layout.ts';
import { NAMING } from './name-columns.ts';
import type { Vocabulary } from './vocabulary.ts';

export interface SheetRow {
  row: number;
  cells: string[];
  hidden: boolean;
}

/** The list in a file. */
export interface RosterSheet extends Layout {
  /** The rows below its headings that hold anything of their own. */
  dataRows: SheetRow[];
  notes: string[];
}

export async function readSheet(
  bytes: Uint8Array,
  vocabulary: Vocabulary,
  chosen: ColumnChoices,
): Promise<RosterSheet> {
  const notes: string[] = [];
  const grids = isWorkbook(bytes) ? await readWorkbook(bytes, 'list') : [gridFromText(bytes, vocabulary, notes)];
  const hidden = grids.filter((grid) => grid.hidden).map(({ name }) => quoted(name));
  const sheets = grids.flatMap((grid) => {
    const rows = textsOf(grid.rows);
    return rows.some((row) => row.some(Boolean))
      ? [{ grid, rows, layout: layoutIn(grid, rows, vocabulary, chosen) }]
      : [];
  });
  const sheet = best(
    sheets,
    ({ layout }) => layout.score + Number(layout.columns.some(({ cells }) => cells.length > 0)) * 100,
  );
  const unread = hidden.length > 0 ? [`Hidden sheets are not read: ${some(hidden)}.`] : [];
  if (!sheet) throw new Refusal('illegal', ['The file is empty.', ...unread].join(' '));
  const { grid, rows, layout } = sheet;
  if (sheets.length > 1) notes.push(`Only the sheet ${quoted(grid.name)} was read.`);
  const dataRows = dataRowsOf(grid, rows, layout);
  if (dataRows.length > LIST_LIMITS.rows) throw overLimit('rows');
  return { ...layout, dataRows, notes: [...notes, ...unread, ...layoutNotes(rows, layout)] };
}

function gridFromText(bytes: Uint8Array, vocabulary: Vocabulary, notes: string[]): Grid {
  const { text, guessed } = decodeText(bytes);
  if (/^%PDF|^\{\\rtf|^\s*<[!?a-z]|^\s*[[{]\s*["{]/i.test(text) || text.includes('\0')) {
    throw new Refusal('illegal', 'The file is not a table. Save the list as CSV or as an .xlsx workbook.');
  }
  if (guessed)
    notes.push(`The file is not Unicode, and was read as ${guessed}. If a name looks wrong, save it as UTF-8.`);
  return readDelimited(text, (sample) => layoutOf(textsOf(sample), vocabulary).score);
}

function layoutIn(grid: Grid, rows: string[][], vocabulary: Vocabulary, chosen: ColumnChoices): Layout {
  const top = filledAcross({ ...grid, rows: rows.slice(0, TOP_ROWS) });
  const across = (row: number): string[] => top[row]?.map(textOf) ?? [];
  return layoutOf(rows, vocabulary, { chosen, hiddenColumns: grid.hiddenColumns, across });
}

/** A name that is merged down several rows is one person, who has all that is in them. */
function dataRowsOf({ merges, hiddenRows }: Grid, rows: string[][], layout: Layout): SheetRow[] {
  const continued = rows.map(() => new Set<number>());
  for (const { top, bottom, left } of merges)
    for (const step of range(bottom - top)) continued[top + step + 1]?.add(left);
  const [naming] = columnsFor(layout, ...NAMING);
  const dataRows: SheetRow[] = [];
  for (const [index, cells] of rows.entries()) {
    const isOwn = (cell: string, column: number): boolean => cell !== '' && !continued[index]?.has(column);
    if (index <= layout.header || !cells.some(isOwn)) continue;
    const above = naming && continued[index]?.has(naming.index) ? dataRows.at(-1) : undefined;
    if (!above) dataRows.push({ row: index + 1, cells, hidden: hiddenRows.has(index) });
    else if (!hiddenRows.has(index)) {
      above.cells = above.cells.map((cell, column) => {
        const more = cells[column] ?? '';
        return isOwn(more, column) && more !== cell ? [cell, more].filter(Boolean).join(', ') : cell;
      });
    }
  }
  return dataRows;
}

function layoutNotes(rows: readonly string[][], { header, columns }: Layout): string[] {
  const headings = rows[header] ?? [];
  const notes = columns.flatMap(({ note }) => note ?? []);
  const titled = count(headings, Boolean) === 1 && rows.slice(0, header).some((row) => row.some(Boolean));
  if (!titled) return notes;
  return [
    ...notes,
    `${quoted(headings.join(''))} in row ${header + 1} was taken for a heading, and all above it for a title.`,
  ];
}

function textsOf(rows: Grid['rows']): string[][] {
  return rows.map((row) => row.map(textOf));
}
