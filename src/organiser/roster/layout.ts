import { count, range } from '../../engine/lists.ts';
import type { ColumnChoices, ColumnUse } from '../../protocol/files.ts';
import { columnName, TOP_ROWS } from '../files/grid.ts';
import { quoted } from '../files/text.ts';
import { areCourseRoles, areStatuses } from './attendance.ts';
import { type Column, columnsFor, mostly } from './column.ts';
import { headerIn, headingsIn } from './header.ts';
import { isAboutCustomers, meaningOf, topicOf } from './headings.ts';
import { chooseNames, holdsNames, NAMING } from './name-columns.ts';
import { isCrowded, isRealLife } from './real-life.ts';
import { isOpen, type Vocabulary, wordsIn } from './vocabulary.ts';

/** Which columns hold what. */
export interface Layout {
  /** The index of the row of headings, or -1. */
  header: number;
  columns: Column[];
  /** With no headings, the columns that hold something else. */
  unexplained: Column[];
  /** How much of the sheet it makes sense of. */
  score: number;
}

/** What is known of a sheet besides its cells. */
export interface LayoutHints {
  chosen?: ColumnChoices;
  hiddenColumns?: ReadonlySet<number>;
  /** A row's cells, with one that is merged across columns in each of them. */
  across?(row: number): string[];
}

const SAMPLE_CELLS = 100;
const YES_OR_NO = /^(yes|y|n|true|false)$/i;

export function layoutOf(rows: readonly string[][], vocabulary: Vocabulary, known: LayoutHints = {}): Layout {
  const top = rows.slice(0, TOP_ROWS).map((row) => row.map((cell) => vocabulary.asHeading(cell)));
  const header = headerIn(top, vocabulary);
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
  const score = headless ? 1.5 * told : lone ? 1 : Math.max(1, 2 * headingsIn(top[header] ?? []));
  return { header, columns: all, unexplained: chosen.length > 0 ? [] : unexplained, score };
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

function contentsOf(cells: readonly string[], vocabulary: Vocabulary): 'team' | 'roles' | undefined {
  if (mostly(cells, (cell) => vocabulary.teamsCalled(cell).length > 0)) return 'team';
  return mostly(cells, (cell) => vocabulary.rolesCalled(wordsIn(cell)[0] ?? '').length > 0) ? 'roles' : undefined;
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
    const meaning = meaningOf(vocabulary.asHeading(column.heading));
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
  else if (column.doubtful && cells.length > 0 && (customers || isRealLife(column, vocabulary))) {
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
