import { CsvError, parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import { Refusal } from '../../engine/refusal.ts';
import type { Grid } from './grid.ts';

/** Rarest in names first, which decides when the text itself does not. */
const SEPARATORS = ['\t', ';', '|', ','];
const SAMPLE_ROWS = 200;

/** Reads CSV, TSV or pasted cells, with the separator that `score` finds most sense in. */
export function readDelimited(text: string, score: (sample: string[][]) => number): Grid {
  const declared = /^"?sep=(.)"?[\r\n]/i.exec(text)?.[1];
  const scored = SEPARATORS.map((separator) => {
    return { separator, points: score(split(text, separator, SAMPLE_ROWS)) };
  });
  const separator = declared ?? scored.reduce((one, other) => (other.points > one.points ? other : one)).separator;
  const rows = split(text, separator);
  return { name: '', rows: declared ? rows.with(0, []) : rows };
}

/** A sample is as many rows as can be read. */
function split(text: string, delimiter: string, sample?: number): string[][] {
  const rows: string[][] = [];
  const options = { delimiter, record_delimiter: ['\r\n', '\n', '\r'], relax_column_count: true, relax_quotes: true };
  try {
    parse(text, { ...options, ltrim: delimiter !== '\t', to: sample, on_record: (row) => void rows.push(row) });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    if (!sample) throw new Refusal('illegal', `Row ${rows.length + 1} opens a quotation mark and never closes it.`);
  }
  return rows;
}

/** With the mark that makes Excel read it as UTF-8. */
export function writeCsv(rows: string[][]): Uint8Array {
  return Buffer.from(stringify(rows, { bom: true, escape_formulas: true, record_delimiter: 'windows' }));
}
