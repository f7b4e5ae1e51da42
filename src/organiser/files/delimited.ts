import { CsvError, parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import { best, must } from '../../engine/lists.ts';
import { Refusal } from '../../engine/refusal.ts';
import type { Grid } from './grid.ts';

/** Rarest in names first, which decides when the text itself does not. */
const SEPARATORS = ['\t', ';', '|', ','];
/** How a list is set out in an email. */
const GAP = / [-–] | {2,}/g;
const SAMPLE_ROWS = 200;

/** Reads CSV, TSV or pasted cells, with the separator that `score` finds most sense in. */
export function readDelimited(text: string, score: (sample: string[][]) => number): Grid {
  const declared = /^"?sep=(.)"?[\r\n]/i.exec(text)?.[1];
  if (declared) return { name: '', rows: split(text, declared).with(0, []) };
  // With a space after it, a comma may be part of a name.
  const inFirstRow = /^\s*[^\r\n\t;|,]*([\t;|,])\S/.exec(text.slice(0, 1000))?.[1];
  const readings = [
    ...SEPARATORS.toSorted((a, b) => Number(b === inFirstRow) - Number(a === inFirstRow)).map((separator) => ({
      text,
      separator,
    })),
    { text: text.replace(GAP, '\t'), separator: '\t' },
  ];
  const reading = must(best(readings, (one) => score(split(one.text, one.separator, SAMPLE_ROWS))));
  return { name: '', rows: split(reading.text, reading.separator) };
}

/** A sample is as many rows as can be read. */
function split(text: string, delimiter: string, sample?: number): string[][] {
  const rows: string[][] = [];
  const options = { delimiter, record_delimiter: ['\r\n', '\n', '\r'], relax_column_count: true, relax_quotes: true };
  try {
    parse(text, {
      ...options,
      ltrim: delimiter !== '\t',
      to: sample,
      on_record: (row) => void rows.push(row.map(unquoted)),
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    if (!sample) throw new Refusal('illegal', `Row ${rows.length + 1} opens a quotation mark and never closes it.`);
  }
  return rows;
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
