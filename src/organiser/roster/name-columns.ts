import { count } from '../../engine/lists.ts';
import type { ColumnUse } from '../../protocol/files.ts';
import { squash } from '../files/text.ts';
import { type Column, columnsFor, mostly } from './column.ts';

export const NAMING: readonly ColumnUse[] = ['name', 'first-name', 'last-name'];
/** A number, a date, an address, an id such as S1042, or a tick. */
const NO_NAME = /^\P{L}*$|^[^\s@]+@\S+$|^https?:|^\S*\d\S*\d\S*$|^(yes|true|false|anonymous)$/iu;

export function holdsNames({ cells }: Column): boolean {
  return count(cells, (cell) => NO_NAME.test(cell)) * 2 < cells.length;
}

/** Of all the columns that are headed like names, keeps those that hold the players' own. */
export function chooseNames(columns: Column[], own: readonly string[]): void {
  const having = (...uses: ColumnUse[]): Column[] => columnsFor({ columns }, ...uses);
  const drop = (losers: Column[], use: ColumnUse = 'ignore'): void => {
    for (const column of losers) column.use = use;
  };
  const guests = having('name').filter(({ heading }) => /\b(guests?|plus)\b/i.test(heading));
  if (having(...NAMING).some((column) => !guests.includes(column) && holdsNames(column))) drop(guests, 'guests');
  const filled = having(...NAMING).filter(({ cells }) => cells.length > 0);
  const named = filled.filter(holdsNames);
  // With no cells at all, the headings are all that there is to go by.
  if (filled.length > 0) drop(having(...NAMING).filter((column) => !named.includes(column)));
  for (const column of having('name')) {
    // Under one merged heading, a name is in parts.
    if (!own[column.index]) column.use = 'last-name';
  }
  for (const part of ['first-name', 'last-name'] as const)
    drop(having(part).filter(({ rank }) => rank > (having(part)[0]?.rank ?? 0)));
  const [first] = having('first-name');
  const best = Math.min(...having('name').map(({ rank }) => rank), first ? 2 * first.rank : 2);
  drop(having('name').filter(({ rank }) => rank > best));
  // A form fills in "Name" from the account, and asks for "Your name" as well.
  const asked = having('name').filter(({ heading }) => /\byour?\b|attendee|participant|player/i.test(heading));
  for (const column of asked) if (/name|call/i.test(column.heading)) column.rank = -1;
  const [name] = having('name');
  // Beside "Vorname", "Name" is the rest of it.
  if (name && first && having('last-name').length === 0 && !overlaps(name, first)) name.use = 'last-name';
  else if (name && first && first.rank > name.rank) drop(having('first-name', 'last-name'));
}

function overlaps(whole: Column, part: Column): boolean {
  const names = whole.cells.map(squash);
  return mostly(part.cells, (cell) => names.some((name) => name.includes(squash(cell))));
}
