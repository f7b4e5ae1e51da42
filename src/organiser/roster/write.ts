import type { Badge } from '../../protocol/files.ts';
import type { SeatInfo } from '../../protocol/messages.ts';
import { writeCsv } from '../files/delimited.ts';
import { cellOf, HEADING, writeWorkbook } from '../files/xlsx.ts';
import { holdingsOf } from './holdings.ts';
import { titlesAt } from './vocabulary.ts';

const WIDTHS = { Name: 28, Team: 20, Roles: 44 };
const CODE_WIDTHS = { 'Seat code': 16, Link: 52, 'Private link': 72 };

/** A row for each person, which reads back as a roster. Seats have codes only at a real table. */
export async function writeCast(seats: readonly (SeatInfo | Badge)[], format: 'csv' | 'xlsx'): Promise<Uint8Array> {
  const rows = holdingsOf(seats.filter(({ person }) => person)).map((held) => {
    const [first] = held;
    const codes = 'code' in first ? [first.code, first.link, first.privateLink ?? ''] : [];
    return [first.name, first.team?.name ?? '', held.flatMap(titlesAt).join(', '), ...codes];
  });
  const widths = seats.some((seat) => 'code' in seat) ? { ...WIDTHS, ...CODE_WIDTHS } : WIDTHS;
  const headings = Object.keys(widths);
  if (format === 'csv') return writeCsv([headings, ...rows]);
  const data = [headings.map((text) => cellOf(text, HEADING)), ...rows.map((row) => row.map((text) => cellOf(text)))];
  const columns = Object.values(widths).map((width) => ({ width }));
  return writeWorkbook([{ sheet: 'Cast', data, columns, stickyRowsCount: 1 }]);
}
