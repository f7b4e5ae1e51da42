import { strFromU8, strToU8, Unzip, UnzipInflate, zipSync } from 'fflate';
import readXlsx from 'read-excel-file/node';
import writeXlsx, { type CellObject, type Sheet } from 'write-excel-file/node';
import { Refusal } from '../../engine/refusal.ts';
import { FILE_LIMITS, megabytes } from '../../protocol/files.ts';
import { type Cell, columnIndex, columnName, type Grid } from './grid.ts';

/** Packed data can grow a thousandfold, so it is unpacked in steps this small. */
const STEP_BYTES = 4096;
const MOST_PARTS = 2000;
/** Counting the empty ones before the last that is used, since each takes memory. */
const MOST_CELLS = 5_000_000;
const WORKSHEET = /worksheets\/[^/]+\.xml$/;

type Parts = Map<string, string>;

/** Whether it is a spreadsheet's own kind of file, old or new, and not text. */
export function isWorkbook([first, second, third]: Uint8Array): boolean {
  return (first === 0x50 && second === 0x4b && (third ?? 9) < 9) || (first === 0xd0 && second === 0xcf);
}

export async function readWorkbook(bytes: Uint8Array): Promise<Grid[]> {
  try {
    const parts = unpack(bytes);
    if (!parts.has('xl/workbook.xml')) throw new Error('No workbook');
    trimSheets(parts);
    // The library gets only what has been measured here.
    const files = Object.fromEntries([...parts].map(([name, xml]) => [name, strToU8(xml)]));
    const sheets = await readXlsx(Buffer.from(zipSync(files, { level: 0 })), { trim: false });
    const paths = sheetPaths(parts);
    return sheets.map(({ sheet, data }, index) => {
      const rows = data as unknown as Cell[][];
      fillMerged(rows, parts.get(paths[index] ?? '') ?? '');
      return { name: sheet, rows };
    });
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
      throw new Refusal(
        'too-large',
        `Unpacked, the workbook is larger than the ${megabytes(FILE_LIMITS.unpacked)} allowed.`,
      );
    }
  }
  return parts;
}

/** Drops cells that hold only a style, and has errors such as #REF! read as their text and not as nothing. */
function trimSheets(parts: Parts): void {
  let cells = 0;
  for (const [name, xml] of parts) {
    if (!WORKSHEET.test(name)) continue;
    const trimmed = xml
      .replace(/<(c|dimension) [^<>]*\/>/g, '')
      .replace(/<row [^<>]*(\/>|><\/row>)/g, '')
      .replace(/(<c [^<>]*)t="e"/g, '$1t="str"');
    let [rows, columns] = [0, 1];
    for (const [, column = '', row] of trimmed.matchAll(/\sr=["']([A-Z]*)(\d+)["']/g)) {
      rows = Math.max(rows, Number(row));
      columns = Math.max(columns, columnIndex(column) + 1);
    }
    cells += rows * columns;
    parts.set(name, trimmed);
  }
  if (cells > MOST_CELLS) {
    throw new Refusal(
      'too-large',
      'The workbook spans too many cells. Delete what lies far below or beside its tables.',
    );
  }
}

function sheetPaths(parts: Parts): string[] {
  const links = parts.get('xl/_rels/workbook.xml.rels')?.match(/<Relationship [^<>]*>/g) ?? [];
  const sheets = parts.get('xl/workbook.xml')?.matchAll(/<sheet [^<>]*r:id=("[^"]*")/g) ?? [];
  return [...sheets].map(([, id]) => {
    const link = links.find((tag) => tag.includes(` Id=${id}`)) ?? '';
    return `xl/${/Target="(?:\/xl\/)?([^"]*)"/.exec(link)?.[1]}`;
  });
}

/** A cell that is merged down several rows, such as a team's name, belongs to each of them. */
function fillMerged(rows: Cell[][], xml: string): void {
  for (const [, column = '', top, bottom] of xml.matchAll(/<mergeCell ref="([A-Z]{1,3})(\d+):\1(\d+)"/g)) {
    const [first, ...others] = rows.slice(Number(top) - 1, Number(bottom));
    for (const row of others) row[columnIndex(column)] = first?.[columnIndex(column)] ?? null;
  }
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
