import { count, range } from '../../engine/lists.ts';
import type { ColumnChoices, ColumnUse } from '../../protocol/files.ts';
import { columnName, failureOf, TOP_ROWS } from '../files/grid.ts';
import { quoted, squash } from '../files/text.ts';
import { areCourseRoles, areStatuses } from './attendance.ts';
import { headerIn, headingsIn } from './header.ts';
import { isAboutCustomers, type Meaning, meaningOf, topicOf } from './headings.ts';
import { isOpen, type Vocabulary, wordsIn } from './vocabulary.ts';

export interface Column extends Meaning {
  index: number;
  heading: string;
  /** The first cells in it that say anything. */
  cells: string[];
  /** Why it has its use, if the heading does not say. */
  note?: string;
}

/** Which columns hold what. */
export interface Layout {
  /** The index of the row of headings, or -1. */
  header: number;
  columns: Column[];
  /** With no headings, the columns that hold something else. */
  unexplained: Column[];
  /** How much of the table it makes sense of. */
  score: number;
}

/** What is known of a table besides its cells. */
export interface Circumstances {
  chosen?: ColumnChoices;
  hiddenColumns?: ReadonlySet<number>;
  /** A row's cells, with one that is merged across columns in each of them. */
  across?(row: number): string[];
}

const NAMING: readonly ColumnUse[] = ['name', 'first-name', 'last-name'];
const SAMPLE_CELLS = 100;
/** A number, a date, an address, an id such as S1042, or a tick. */
const NO_NAME = /^\P{L}*$|^[^\s@]+@\S+$|^https?:|^\S*\d\S*\d\S*$|^(yes|true|false|anonymous)$/iu;
const YES_OR_NO = /^(yes|y|n|true|false)$/i;

export function layoutOf(rows: readonly string[][], vocabulary: Vocabulary, known: Circumstances = {}): Layout {
  const header = headerIn(rows.slice(0, TOP_ROWS), vocabulary);
  const own = rows[header] ?? [];
  const lone = count(own, Boolean) === 1;
  const all = columnsOf(rows.slice(header + 1), own, header < 0 ? [] : (known.across?.(header) ?? own));
  const columns = all.filter(({ index }) => !known.hiddenColumns?.has(index));
  const told = count(columns, ({ cells }) => contentsOf(cells, vocabulary) !== undefined);
  // A lone "Players" above teams or roles is a title.
  const headless = header < 0 || (lone && told > 0);
  const unexplained = headless ? readByContents(columns, vocabulary) : readByHeadings(columns, own, vocabulary);
  for (const column of all.filter((one) => !columns.includes(one))) {
    column.note = `${called(column)} is hidden, and was not read.`;
  }
  const chosen = obey(all, known.chosen ?? {});
  const score = headless ? 1.5 * told : lone ? 1 : Math.max(1, 2 * headingsIn(own));
  return { header, columns: all, unexplained: chosen.length > 0 ? [] : unexplained, score };
}

export function columnsFor({ columns }: Pick<Layout, 'columns'>, ...uses: ColumnUse[]): Column[] {
  return columns.filter(({ use }) => uses.includes(use)).sort((a, b) => a.rank - b.rank);
}

function called({ index, heading }: Column): string {
  return `Column ${columnName(index)}${heading && ` (${quoted(heading)})`}`;
}

/** Those that have a heading or any cell. */
function columnsOf(rows: readonly string[][], own: readonly string[], across: readonly string[]): Column[] {
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), own.length);
  const samples = range(width).map((): string[] => []);
  for (const row of rows) {
    for (const [index, cell] of row.entries()) {
      if (cell && (samples[index]?.length ?? 0) < SAMPLE_CELLS) samples[index]?.push(cell.slice(0, 200));
    }
  }
  return samples.flatMap((cells, index): Column[] => {
    if (cells.length === 0 && !own[index]) return [];
    return [
      { index, heading: across[index] ?? '', cells: cells.filter((cell) => !isOpen(cell)), use: 'ignore', rank: 0 },
    ];
  });
}

function mostly(cells: readonly string[], fits: (cell: string) => boolean): boolean {
  const known = cells.filter((cell) => !failureOf(cell));
  return known.length > 0 && count(known, fits) * 2 >= known.length;
}

function contentsOf(cells: readonly string[], vocabulary: Vocabulary): 'team' | 'roles' | undefined {
  if (mostly(cells, (cell) => vocabulary.teamsCalled(cell).length > 0)) return 'team';
  return mostly(cells, (cell) => vocabulary.rolesCalled(wordsIn(cell)[0] ?? '').length > 0) ? 'roles' : undefined;
}

function holdsNames({ cells }: Column): boolean {
  return count(cells, (cell) => NO_NAME.test(cell)) * 2 < cells.length;
}

/** Returns the columns that it can make nothing of. */
function readByContents(columns: readonly Column[], vocabulary: Vocabulary): Column[] {
  for (const column of columns) {
    column.use = contentsOf(column.cells, vocabulary) ?? (areStatuses(column.cells) ? 'status' : 'ignore');
  }
  const [name, ...others] = columns.filter((column) => column.use === 'ignore' && holdsNames(column));
  if (name) name.use = 'name';
  return others;
}

function readByHeadings(columns: Column[], own: readonly string[], vocabulary: Vocabulary): Column[] {
  const customers = own.some(isAboutCustomers);
  const unknown = columns.filter((column) => {
    const meaning = meaningOf(column.heading);
    Object.assign(column, meaning);
    return !meaning || !checkAgainstCells(column, customers, vocabulary);
  });
  for (const use of ['team', 'roles'] as const) {
    const [first, ...others] = columnsFor({ columns }, use);
    for (const other of others) if (other.rank > (first?.rank ?? 0)) other.use = 'ignore';
  }
  inferUses(unknown, columns, vocabulary);
  for (const [firm, choice] of [
    ['team', 'team-choice'],
    ['roles', 'role-choice'],
  ] as const) {
    // Beside "Backup role", "Role" is a first choice.
    if ((columnsFor({ columns }, choice)[0]?.rank ?? 0) < 2) continue;
    for (const column of columnsFor({ columns }, firm)) Object.assign(column, { use: choice, rank: 1 });
  }
  chooseNames(columns, own);
  return [];
}

/** Corrects the use that a heading suggests. False if the heading turns out to say nothing. */
function checkAgainstCells(column: Column, customers: boolean, vocabulary: Vocabulary): boolean {
  const { use, cells, heading } = column;
  const contents = contentsOf(cells, vocabulary);
  // A ticket may be sold for a team or a role, but "General" and "Delegate" are only tickets.
  if (use === 'status' && (contents === 'team' || mostly(cells, (cell) => vocabulary.roles.includes(cell)))) {
    column.use = 'ignore';
    return false;
  }
  if (use === 'roles' && areCourseRoles(cells)) column.use = 'status';
  else if (column.doubtful && cells.length > 0 && (customers || contents !== use || isCrowded(cells, vocabulary))) {
    column.use = 'ignore';
    column.note = `${called(column)} seems to be about real life, and was not read as ${use === 'team' ? 'teams' : use}.`;
  } else if (/choice|avoid/.test(use)) {
    const topic = contentsOf([topicOf(heading)], vocabulary);
    const subject =
      topic ?? contents ?? (mostly(cells, (cell) => vocabulary.teamsIn(cell).length > 0) ? 'team' : undefined);
    const mentions = cells.some((cell) => vocabulary.teamsIn(cell).length + vocabulary.rolesIn(cell).length > 0);
    // "Would you like to lead a team?" and "Why do you want this role?" ask for neither.
    const asksElse =
      cells.length > 0 && !mentions && (mostly(cells, (cell) => YES_OR_NO.test(cell)) || /^(why|how)\b/i.test(heading));
    if (subject) column.use = use.replace(/team|role/, subject === 'team' ? 'team' : 'role') as ColumnUse;
    else if (column.vague || asksElse) column.use = 'ignore';
  } else if (['group', 'friends', 'apart'].includes(use) && mostly(cells, (cell) => YES_OR_NO.test(cell))) {
    column.use = 'ignore';
  }
  return true;
}

/** Most of the people, and more than its team could hold, are from one country. */
function isCrowded(cells: readonly string[], vocabulary: Vocabulary): boolean {
  const teams = cells.map((cell) => vocabulary.teamsCalled(cell)[0]);
  return vocabulary.teams.some(
    (team) => count(teams, (one) => one === team) > Math.max(team.roles.length, cells.length / 2),
  );
}

function inferUses(unknown: readonly Column[], columns: Column[], vocabulary: Vocabulary): void {
  const lacking = {
    team: columnsFor({ columns }, 'team', 'team-choice').length === 0,
    roles: columnsFor({ columns }, 'roles', 'role-choice').length === 0,
  };
  for (const column of unknown) {
    const use = contentsOf(column.cells, vocabulary);
    // Roles with commas between and no quotation marks spill into columns that have no heading.
    if (use && (lacking[use] || (use === 'roles' && !column.heading)) && !isCrowded(column.cells, vocabulary)) {
      column.use = use;
      column.note = `Column ${columnName(column.index)} was read as ${use === 'team' ? 'teams' : use}.`;
    } else if (areStatuses(column.cells)) column.use = 'status';
  }
}

/** Of all the columns that are headed like names, keeps those that hold the players' own. */
function chooseNames(columns: Column[], own: readonly string[]): void {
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

/** Applies what an organiser chose, and returns those columns. Names that were only guessed give way to theirs. */
function obey(columns: Column[], choices: ColumnChoices): Column[] {
  const chosen = columns.filter(({ index }) => choices[columnName(index)]);
  const fresh = chosen.flatMap(({ index, use }) =>
    choices[columnName(index)] === use ? [] : choices[columnName(index)],
  );
  for (const column of columns) {
    const use = choices[columnName(column.index)];
    if (use) {
      const rank = use === column.use ? column.rank : use.endsWith('choice') ? rankAsChoice(column) : 0;
      Object.assign(column, { use, rank, note: undefined });
    } else if (NAMING.includes(column.use)) {
      const replaced = column.use === 'name' ? fresh.includes('first-name') : fresh.includes(column.use);
      if (replaced || fresh.includes('name')) column.use = 'ignore';
    }
  }
  return chosen;
}

/** A column that does not say where it ranks comes after those to its left. */
function rankAsChoice({ heading, index }: Column): number {
  const meaning = meaningOf(heading);
  return meaning?.use.endsWith('choice') ? meaning.rank : meaning?.usual ? 1 : 10 + index;
}
