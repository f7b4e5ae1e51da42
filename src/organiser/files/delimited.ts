import { CsvError, parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import { best, must } from '../../engine/lists.ts';
import { Refusal } from '../../engine/refusal.ts';
import { LIST_LIMITS } from '../../protocol/files.ts';
import { type Grid, overLimit, plainGrid, TOP_ROWS } from './grid.ts';

/** Rarest in names first, which decides when the text itself does not. */
const SEPARATORS = ['\t', ';', '|', ','];
/** How a list is set out in an email. */
const GAP = / [-–] | {2,}/g;
const SAMPLE_CHARACTERS = 100_000;
const LONGEST_ROW = 100_000;
/** Counting the empty ones between others. */
const MOST_LINES = 4 * LIST_LIMITS.rows;

/** Reads a list as CSV, TSV or pasted cells, with the separator that `score` finds most sense in. */
export function readDelimited(text: string, score: (sample: string[][]) => number): Grid {
  const declared = /^"?sep=(.)"?[\r\n]/i.exec(text)?.[1];
  if (declared) return plainGrid(rowsOf(text, declared).with(0, []));
  // With a space after it, a comma may be part of a name.
  const inFirstRow = /^[^\r\n\t;|,]*([\t;|,])\S/.exec(text.slice(0, 1000).trimStart())?.[1];
  const readings = [
    ...SEPARATORS.toSorted((a, b) => Number(b === inFirstRow) - Number(a === inFirstRow)).map((separator) => ({
      separator,
      prepare: (part: string) => part,
    })),
    { separator: '\t', prepare: (part: string) => part.replace(GAP, '\t') },
  ];
  const start = text.slice(0, SAMPLE_CHARACTERS);
  const reading = must(best(readings, ({ separator, prepare }) => score(sampleOf(prepare(start), separator))));
  return plainGrid(rowsOf(reading.prepare(text), reading.separator));
}

/** As many of the first rows as can be read. */
function sampleOf(text: string, delimiter: string): string[][] {
  const rows: string[][] = [];
  split(text, delimiter, TOP_ROWS, (row) => rows.push(row));
  return rows;
}

/** It stops at the first row that passes a limit. */
function rowsOf(text: string, delimiter: string): string[][] {
  const rows: string[][] = [];
  let filled = 0;
  const error = split(withoutEmptyEnd(text, delimiter), delimiter, MOST_LINES + 1, (row) => {
    const [beyond = ''] = row.splice(LIST_LIMITS.columns);
    if (beyond.replaceAll(delimiter, '').trim()) throw overLimit('columns', `Row ${rows.length + 1}`);
    if (row.some((cell) => cell.trim())) filled++;
    if (rows.push(row) > MOST_LINES || filled > LIST_LIMITS.rows + TOP_ROWS) throw overLimit('rows');
  });
  if (!error) return rows;
  const where = `Row ${rows.length + 1}`;
  if (error.code !== 'CSV_MAX_RECORD_SIZE') {
    throw new Refusal('illegal', `${where} opens a quotation mark and never closes it.`);
  }
  const most = LONGEST_ROW.toLocaleString('en');
  throw new Refusal('too-large', `${where} is longer than ${most} characters, or never closes a quotation mark.`);
}

/** A spreadsheet may save a million empty rows below a list. */
function withoutEmptyEnd(text: string, delimiter: string): string {
  const blanks = `${delimiter} \r\n`;
  let end = text.length;
  while (end > 0 && blanks.includes(text.charAt(end - 1))) end--;
  const lineEnd = text.slice(end).search(/[\r\n]/);
  return lineEnd < 0 ? text : text.slice(0, end + lineEnd + 1);
}

function split(text: string, delimiter: string, most: number, take: (row: string[]) => void): CsvError | undefined {
  try {
    parse(text, {
      delimiter,
      record_delimiter: ['\r\n', '\n', '\r'],
      relax_column_count: true,
      relax_quotes: true,
      ltrim: delimiter !== '\t',
      // Whatever lies beyond the last column that is allowed arrives as one cell.
      ignore_last_delimiters: LIST_LIMITS.columns + 1,
      max_record_size: LONGEST_ROW,
      to: most,
      on_record: (row) => void take(row.map(unquoted)),
    });
    return undefined;
  } catch (error) {
    if (error instanceof CsvError) return error;
    throw error;
  }
}

/** The parser leaves a cell in its quotation marks if there is a space outside them. */
function unquoted(cell: string): string {
  const text = cell.trim();
  return text !== cell && /^".*"$/s.test(text) ? text.slice(1, -1) : cell;
}

/** With the mark that makes Excel read it as UTF-8. */
export function writeCsv(rows: string[][]): Uint8Array {
  return Buffer.from(stringify(rows, { bom: true, escape_formulas: true, record_delimiter: 'windows' }));
}
