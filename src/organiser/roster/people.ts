import { groupBy } from '../../engine/lists.ts';
import { getOrMake } from '../../engine/memo.ts';
import { plural } from '../../engine/words.ts';
import type { ColumnUse } from '../../protocol/files.ts';
import { LIMITS } from '../../protocol/limits.ts';
import { readsAsNothing } from '../../protocol/names.ts';
import { UNPRINTABLE } from '../../protocol/requests.ts';
import { columnName, failureOf } from '../files/grid.ts';
import { quoted, some, squash } from '../files/text.ts';
import { headsIn, hintsAtAbsence, isNobody, isStruckOff, isSum, statusIn } from './attendance.ts';
import { type Column, columnsFor } from './column.ts';
import { repeatsHeadings } from './header.ts';
import type { Problem } from './player.ts';
import type { RosterSheet, SheetRow } from './sheet.ts';
import { isOpen } from './vocabulary.ts';

/** A cell that says something, with its column. */
export interface Answer {
  column: Column;
  text: string;
}

/** The row of someone who is coming. */
export interface Entry {
  row: number;
  name: string;
  answers(...uses: ColumnUse[]): Answer[];
}

/** Names bring these along when they are copied from an address book. */
const DIRECTION_MARKS = /[\u200e\u200f\u202a\u202c]/g;
/** A list's number or bullet, or the apostrophe that keeps an exported name from being a formula. */
const LEAD = /^(\d+[.)] |[-*•] |'(?=[=+\-@]))/;
const PLUS_GUESTS = / \(?\+ ?(\d)( guests?)?\)?$/i;
const LONGEST_CELL = 1000;

/** The people in a sheet. Every other row that could be taken for one is named in a note. */
export function entriesIn(sheet: RosterSheet, problems: Problem[], notes: string[]): Entry[] {
  const used = sheet.columns.filter(({ use }) => use !== 'ignore').sort((a, b) => a.rank - b.rank);
  const unread = columnsFor(sheet, 'ignore');
  const headings = sheet.header < 0 ? [] : used.map(({ heading }) => heading);
  const leftOut = new Map<string, string[]>();
  const entries = sheet.dataRows.flatMap((dataRow): Entry[] => {
    const { row } = dataRow;
    const cells = used.map((column) => ({ column, text: (dataRow.cells[column.index] ?? '').slice(0, LONGEST_CELL) }));
    const answers = (...uses: ColumnUse[]): Answer[] =>
      cells.filter(({ column, text }) => text && uses.includes(column.use));
    const written = nameIn(answers);
    const entry = { row, name: written.replace(PLUS_GUESTS, ''), answers };
    if (isSum(written) || (!/\p{L}/u.test(written) && dataRow.cells.some(isSum))) return [];
    const texts = cells.map(({ text }) => text);
    if (repeatsHeadings(texts, headings)) return [];
    const failed = cells.filter(({ text }) => failureOf(text));
    const reason = whyLeftOut(entry, dataRow, failed.length > 0);
    if (reason) {
      getOrMake(leftOut, reason, () => []).push(entry.name ? `${quoted(entry.name)} in row ${row}` : `row ${row}`);
      return [];
    }
    const causes = failed.map(({ column, text }) => `Cell ${columnName(column.index)}${row}: ${failureOf(text)}.`);
    for (const cause of failed.length > 0 ? causes : faultsOfName(entry)) problems.push({ row, cause });
    if (failed.length > 0) return [];
    const unreadCells = unread.map(({ index }) => dataRow.cells[index] ?? '');
    notes.push(...doubtsAbout(entry, unreadCells));
    if (written !== entry.name) notes.push(unnamed(entry, Number(PLUS_GUESTS.exec(written)?.[1])));
    return [entry];
  });
  notes.unshift(...[...leftOut].map(([reason, who]) => `Left out, because ${reason}: ${some(who)}.`));
  if (columnsFor(sheet, 'guests', 'tickets').length > 0) notes.push(...guestsOf(entries));
  return entries;
}

function nameIn(answers: Entry['answers']): string {
  const [whole] = answers('name').filter(({ text }) => !readsAsNothing(text));
  const [given, family] = [answers('first-name'), answers('last-name')];
  const [last] = family;
  // Beside "Surname" alone, "Name" is a first name, unless it has the surname in it.
  const lacking = whole && last && given.length === 0 && !whole.text.includes(last.text);
  const parts = whole ? [whole, ...(lacking ? family : [])] : [...given, ...family];
  const name = parts.map(({ text }) => text).join(' ');
  const tidy = name.normalize('NFC').replace(DIRECTION_MARKS, '').replace(/\s+/g, ' ').trim().replace(LEAD, '');
  return readsAsNothing(tidy) ? '' : tidy;
}

function whyLeftOut({ name, answers }: Entry, { hidden }: SheetRow, failed: boolean): string | undefined {
  if (hidden) return 'the row is hidden';
  if (isNobody(name)) return 'it is not a person’s name';
  if (isStruckOff(name)) return 'the name says that they are not coming';
  const away = answers('status')
    .map(({ column, text }) => (failureOf(text) ? undefined : statusIn(column.heading, text)))
    .find((status) => status?.coming === 'no');
  if (away) return away.reason;
  const asks = answers('team', 'roles', 'team-choice', 'role-choice').some(({ text }) => !isOpen(text));
  return name || asks || failed ? undefined : 'there is no name';
}

function faultsOfName({ name, answers }: Entry): string[] {
  if (!name) return ['The name is missing.'];
  const [first, ...others] = answers('name');
  const rival = others.find(
    ({ column, text }) => column.rank === first?.column.rank && squash(text) !== squash(first.text),
  );
  const letters = [first, rival].map((answer) => columnName(answer?.column.index ?? 0)).join(' and ');
  return [
    ...(rival ? [`Columns ${letters} could each hold the name. Say which, or rename one.`] : []),
    ...(name.length > LIMITS.nameLength ? [`${quoted(name)} is longer than ${LIMITS.nameLength} characters.`] : []),
    ...(UNPRINTABLE.test(name) ? ['The name holds a control character.'] : []),
  ];
}

function doubtsAbout({ name, row, answers }: Entry, unread: readonly string[]): string[] {
  const reasons = [
    ...answers('status').flatMap(({ column, text }) => statusIn(column.heading, text)?.reason ?? []),
    ...unread.filter(hintsAtAbsence).map((cell) => `the row says ${quoted(cell)}`),
  ];
  return reasons.slice(0, 1).map((reason) => `${quoted(name)} in row ${row} counts as coming, though ${reason}.`);
}

/** Those who come with someone, and have no row of their own. */
function guestsOf(entries: readonly Entry[]): string[] {
  const rows = groupBy(entries, ({ name }) => squash(name));
  return entries.flatMap((entry) =>
    entry.answers('guests', 'tickets').flatMap(({ column, text }) => {
      const heads = headsIn(text);
      const extra = (heads ?? 0) - (column.use === 'tickets' ? (rows.get(squash(entry.name))?.length ?? 1) : 0);
      if (extra > 0) return unnamed(entry, extra);
      if (heads !== undefined || isOpen(text) || rows.has(squash(text))) return [];
      return `${quoted(entry.name)} in row ${entry.row} brings a guest, ${quoted(text)}, who needs a row to get a seat.`;
    }),
  );
}

function unnamed({ name, row }: Entry, guests: number): string {
  return `${quoted(name)} in row ${row} brings ${plural(guests, 'unnamed guest')}. A guest needs a row to get a seat.`;
}
