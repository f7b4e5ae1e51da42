import { strFromU8, strToU8, Unzip, UnzipInflate, zipSync } from 'fflate';
import readXlsx from 'read-excel-file/node';
import writeXlsx, { type CellObject, type Sheet } from 'write-excel-file/node';
import { at, must } from '../../engine/lists.ts';
import { Refusal } from '../../engine/refusal.ts';
import { FILE_LIMITS, LIST_LIMITS, megabytes } from '../../protocol/files.ts';
import { type Cell, columnName, type Grid, overLimit, TOP_ROWS } from './grid.ts';
import { quoted } from './text.ts';
import { attributeOf, EMPTY_SHEET, gridOf, sizeOf, tagsIn, tidySheet } from './worksheet.ts';

/** Packed data can grow a thousandfold, so it is unpacked in steps this small. */
const STEP_BYTES = 4096;
const MOST_PARTS = 2000;
/** Counting the empty ones before the last that is used, since each takes memory. */
const MOST_CELLS = 5_000_000;

type Parts = Map<string, string>;

interface SheetEntry {
  name: string;
  path: string;
  hidden: boolean;
}

/** Whether it is a spreadsheet's own kind of file, old or new, and not text. */
export function isWorkbook([first, second, third]: Uint8Array): boolean {
  return (first === 0x50 && second === 0x4b && (third ?? 9) < 9) || (first === 0xd0 && second === 0xcf);
}

/** A list has limits of its own, and its hidden sheets come back empty. */
export async function readWorkbook(bytes: Uint8Array, kind: 'list' | 'tables' = 'tables'): Promise<Grid[]> {
  try {
    const parts = unpack(bytes);
    const entries = sheetsIn(parts);
    const sources = entries.map(({ path }) => parts.get(path) ?? '');
    trimSheets(parts, entries, kind);
    // The library gets only what has been measured here.
    const files = Object.fromEntries([...parts].map(([name, xml]) => [name, strToU8(xml)]));
    const sheets = await readXlsx(Buffer.from(zipSync(files, { level: 0 })), { trim: false });
    return sheets.map(({ sheet, data }, index) => ({
      name: sheet,
      hidden: at(entries, index).hidden,
      ...gridOf(data as unknown as Cell[][], at(sources, index)),
    }));
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(
      'illegal',
      'The file is damaged, locked with a password, or not an .xlsx workbook. Save it again as "Excel Workbook (.xlsx)".',
    );
  }
}

/** Counts the bytes that really come out, since the sizes that an archive declares may be false. */
function unpack(bytes: Uint8Array): Parts {
  const parts: Parts = new Map();
  let [size, count] = [0, 0];
  const archive = new Unzip((file) => {
    const chunks: Uint8Array[] = [];
    count++;
    file.ondata = (error, chunk, final): void => {
      if (error) throw error;
      size += chunk.length;
      chunks.push(chunk);
      if (final && /\.(xml|rels)$/.test(file.name)) parts.set(file.name, strFromU8(Buffer.concat(chunks)));
    };
    file.start();
  });
  archive.register(UnzipInflate);
  for (let from = 0; from < bytes.length; from += STEP_BYTES) {
    archive.push(bytes.subarray(from, from + STEP_BYTES), from + STEP_BYTES >= bytes.length);
    if (size > FILE_LIMITS.unpacked || count > MOST_PARTS) {
      const most = megabytes(FILE_LIMITS.unpacked);
      throw new Refusal('too-large', `Unpacked, the workbook is larger than the ${most} allowed.`);
    }
  }
  return parts;
}

function trimSheets(parts: Parts, entries: readonly SheetEntry[], kind: 'list' | 'tables'): void {
  const uncalculated = /fullCalcOnLoad=["'](1|true)/.test(parts.get('xl/workbook.xml') ?? '');
  let cells = 0;
  for (const { name, path, hidden } of entries) {
    const xml = kind === 'list' && hidden ? EMPTY_SHEET : tidySheet(parts.get(path) ?? EMPTY_SHEET, uncalculated);
    const { filledRows, rows, columns } = sizeOf(xml);
    const sheet = `The sheet ${quoted(name)}`;
    if (kind === 'list' && filledRows > LIST_LIMITS.rows + TOP_ROWS) throw overLimit('rows', sheet);
    if (kind === 'list' && columns > LIST_LIMITS.columns) throw overLimit('columns', sheet);
    cells += rows * columns;
    if (cells > MOST_CELLS) {
      throw new Refusal(
        'too-large',
        'The workbook spans too many cells. Delete what lies far below or beside its tables.',
      );
    }
    parts.set(path, xml);
  }
}

function sheetsIn(parts: Parts): SheetEntry[] {
  const links = tagsIn(parts.get('xl/_rels/workbook.xml.rels') ?? '', 'Relationship');
  const targets = new Map(links.map((tag) => [attributeOf(tag, 'Id'), attributeOf(tag, 'Target') ?? '']));
  const entries = tagsIn(must(parts.get('xl/workbook.xml')), 'sheet').map((tag) => ({
    name: attributeOf(tag, 'name') ?? '',
    path: `xl/${must(targets.get(attributeOf(tag, '\\w+:id'))).replace(/^\/xl\//, '')}`,
    hidden: /hidden/i.test(attributeOf(tag, 'state') ?? ''),
  }));
  if (new Set(entries.map(({ path }) => path)).size < entries.length) throw new Error('Two sheets share a part');
  return entries;
}

export const HEADING: CellObject = { fontWeight: 'bold', textColor: '#ffffff', backgroundColor: '#1f3347', wrap: true };

/** Text is typed and formatted as text, so it is never a formula, even once it has been edited. */
export function cellOf(value: string | number, style: CellObject = {}): CellObject {
  const typed = typeof value === 'number' ? { type: Number } : { type: String, format: '@' };
  // The library writes a broken file for a text such as "constructor". Readers here trim the space.
  return { value: value in Object.prototype ? `${value} ` : value, ...typed, alignVertical: 'top', ...style };
}

/** Gives each column the format of its last cell, so that "-157.9, 21.3" in a new row is not taken for a formula. */
function formatColumns(xml: string): string {
  const lastRow = xml.slice(xml.lastIndexOf('<row '));
  return xml.replace(/<col min="(\d+)"/g, (tag, column) => {
    const style = new RegExp(`<c r="${columnName(column - 1)}\\d+" s="(\\d+)"`).exec(lastRow)?.[1];
    return style ? `${tag} style="${style}"` : tag;
  });
}

export function writeWorkbook(sheets: Sheet<never>[]): Promise<Uint8Array> {
  const features = [{ files: { transform: { 'xl/worksheets/sheet{id}.xml': { transform: formatColumns } } } }];
  return writeXlsx(sheets, { fontFamily: 'Calibri', fontSize: 11, features }).toBuffer();
}
