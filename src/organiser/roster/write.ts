import type { Badge } from '../../protocol/files.ts';
import { writeCsv } from '../files/delimited.ts';
import { cellOf, HEADING, writeWorkbook } from '../files/xlsx.ts';
import { rolesAt } from './vocabulary.ts';

const COLUMNS = { Name: 28, Team: 20, Roles: 44, 'Seat code': 16, Link: 48 };

/** A row for each person, which reads back as a roster. */
export async function writeCast(badges: readonly Badge[], format: 'csv' | 'xlsx'): Promise<Uint8Array> {
  const rows = badges.flatMap((badge) => {
    const held = badges.filter(({ person }) => person && person.id === badge.person?.id);
    if (held[0] !== badge) return [];
    return [[badge.name, badge.team?.name ?? '', held.flatMap(rolesAt).join(', '), badge.code, badge.link]];
  });
  const headings = Object.keys(COLUMNS);
  if (format === 'csv') return writeCsv([headings, ...rows]);
  const data = [headings.map((text) => cellOf(text, HEADING)), ...rows.map((row) => row.map((text) => cellOf(text)))];
  const columns = Object.values(COLUMNS).map((width) => ({ width }));
  return writeWorkbook([{ sheet: 'Cast', data, columns, stickyRowsCount: 1 }]);
}
