import { best, count } from '../../engine/lists.ts';
import { Refusal } from '../../engine/refusal.ts';
import type { Place } from '../../engine/types.ts';
import { listed } from '../../engine/words.ts';
import { FILE_LIMITS, type Flaw, tooLargeFor } from '../../protocol/files.ts';
import { LIMITS } from '../../protocol/limits.ts';
import { UNPRINTABLE } from '../../protocol/requests.ts';
import { readDelimited } from '../files/delimited.ts';
import { type Cell, columnName, FAILED_FORMULA, type Grid, textOf } from '../files/grid.ts';
import { decodeText, quoted } from '../files/text.ts';
import { isWorkbook, readWorkbook } from '../files/xlsx.ts';
import { clashesIn, joinFriends, namesakes } from './clashes.ts';
import { type Layout, layoutOf, ROLE_SEPARATOR, repeatsHeadings } from './columns.ts';
import { isOpen, type Team, Vocabulary } from './vocabulary.ts';

export interface Player {
  row: number;
  name: string;
  team: string | null;
  roles: string[];
  /** Players with the same one are kept in one team. */
  group: string | null;
}

/** With any flaw, it has no players. */
export interface Roster {
  players: Player[];
  flaws: Flaw[];
  notes: string[];
}

/** A sum under the list, or a rule drawn across it. */
const NOT_A_PLAYER =
  /^((sub|grand )?totals?( players)?:? ?\d*|\d+ (players|people)( in all| total)?|[-=_`:]{3,}(csv)?)$/i;
/** Names bring these along when they are copied from an address book. */
const DIRECTION_MARKS = /[\u200e\u200f\u202a\u202c]/g;
/** A list's number or bullet, or the apostrophe that keeps an exported name from being a formula. */
const LEAD = /^(\d+[.)] |[-*•] |'(?=[=+\-@]))/;

export interface Problem {
  row: number;
  cause: string;
}

type Complain = (cause: string) => void;

/** Reads a list of players for this cast from CSV, TSV, pasted cells or a workbook. */
export async function readRoster(bytes: Uint8Array, places: readonly Place[]): Promise<Roster> {
  if (bytes.length > FILE_LIMITS.roster) throw new Refusal('too-large', tooLargeFor('roster'));
  const vocabulary = new Vocabulary(places);
  const notes: string[] = [];
  const grids = isWorkbook(bytes) ? await readWorkbook(bytes) : [gridFromText(bytes, vocabulary, notes)];
  const tables = grids
    .map(({ name, rows }) => ({ name, rows: tidied(rows) }))
    .filter(({ rows }) => rows.some((row) => row.some(Boolean)))
    .map((table) => ({ ...table, layout: layoutOf(table.rows, vocabulary) }));
  const table = best(tables, ({ layout }) => layout.score);
  if (!table) throw new Refusal('illegal', 'The file is empty.');
  if (tables.length > 1) notes.push(`Only the sheet ${quoted(table.name)} was read.`);

  const { rows, layout } = table;
  const flaws = layoutFlaws(layout);
  if (flaws.length > 0) return { players: [], flaws, notes };
  const problems: Problem[] = [];
  const players = joinFriends(playersIn(rows, layout, vocabulary, problems));
  if (players.length === 0) throw new Refusal('illegal', 'The file has headings, but no players.');
  const all = [...problems, ...clashesIn(players)].sort((a, b) => a.row - b.row);
  return {
    players: all.length > 0 ? [] : players,
    flaws: all.map(({ row, cause }) => ({ where: `Row ${row}`, cause })),
    notes: [...notes, ...layoutNotes(rows, layout), ...teamsAsPeople(players, vocabulary), ...namesakes(players)],
  };
}

function gridFromText(bytes: Uint8Array, vocabulary: Vocabulary, notes: string[]): Grid {
  const { text, guessed } = decodeText(bytes);
  if (/^%PDF|^\{\\rtf|^\s*<[!?a-z]|^\s*[[{]\s*["{]/i.test(text) || text.includes('\0')) {
    throw new Refusal('illegal', 'The file is not a table. Save the list as CSV or as an .xlsx workbook.');
  }
  if (guessed)
    notes.push(`The file is not Unicode, and was read as ${guessed}. If a name looks wrong, save it as UTF-8.`);
  return readDelimited(text, (sample) => layoutOf(tidied(sample), vocabulary).score);
}

function tidied(rows: readonly Cell[][]): string[][] {
  return rows.map((row) => row.map(textOf));
}

function layoutFlaws({ header, name, given, family, unexplained }: Layout): Flaw[] {
  const where = `Row ${Math.max(header, 0) + 1}`;
  const named = (columns: number[]): string => listed(columns.map(columnName));
  if (name.length + given.length + family.length === 0) {
    return [{ where, cause: 'No column holds the names. Head one "Name".' }];
  }
  if (name.length > 1) return [{ where, cause: `Columns ${named(name)} could each hold the names. Rename one.` }];
  if (unexplained.length === 0) return [];
  return [{ where, cause: `Add headings (Name, Team, Roles, Group), to say what is in column ${named(unexplained)}.` }];
}

function layoutNotes(rows: readonly string[][], { header, team, inferred }: Layout): string[] {
  const headings = rows[header] ?? [];
  const notes = inferred.map((at) => `Column ${columnName(at)} was read as ${team.includes(at) ? 'teams' : 'roles'}.`);
  const titled = count(headings, Boolean) === 1 && rows.slice(0, header).some((row) => row.some(Boolean));
  if (!titled) return notes;
  return [
    ...notes,
    `${quoted(headings.join(''))} in row ${header + 1} was taken for a heading, and all above it for a title.`,
  ];
}

/** A list may be divided under its teams' names, but someone may also be called China. */
function teamsAsPeople(players: readonly Player[], vocabulary: Vocabulary): string[] {
  return players
    .filter(({ name, team }) => team === null && vocabulary.teamsCalled(name).length > 0)
    .map(({ name, row }) => `${quoted(name)} in row ${row} counts as a person. Teams go in a column headed "Team".`);
}

function playersIn(rows: readonly string[][], layout: Layout, vocabulary: Vocabulary, problems: Problem[]): Player[] {
  const headings = rows[layout.header] ?? [];
  return rows.flatMap((cells, index): Player[] => {
    if (index <= layout.header || repeatsHeadings(cells, headings)) return [];
    const row = index + 1;
    const complain: Complain = (cause) => problems.push({ row, cause });
    const filled = (columns: number[]): string[] =>
      columns.map((at) => cells[at] ?? '').filter((cell) => !isOpen(cell));
    const [name, teams, wishes] = [nameIn(cells, layout), filled(layout.team), filled(layout.roles)];
    if (name ? NOT_A_PLAYER.test(name) : teams.length + wishes.length === 0) return [];
    checkName(name, complain);
    const team = teamFrom(teams, vocabulary, complain);
    const roles = rolesFrom(wishes, team, vocabulary, complain);
    return [{ row, name, team: team?.name ?? null, roles, group: filled(layout.group)[0] ?? null }];
  });
}

function nameIn(cells: readonly string[], { name, given, family }: Layout): string {
  const columns = name.length > 0 && given.length > 0 ? name : [...name, ...given, ...family];
  const whole = columns.map((column) => cells[column] ?? '').join(' ');
  return whole.normalize('NFC').replace(DIRECTION_MARKS, '').replace(/\s+/g, ' ').trim().replace(LEAD, '');
}

function checkName(name: string, complain: Complain): void {
  if (!name) complain('The name is missing.');
  if (name.length > LIMITS.nameLength) complain(`${quoted(name)} is longer than ${LIMITS.nameLength} characters.`);
  if (UNPRINTABLE.test(name)) complain('The name holds a control character.');
  if (FAILED_FORMULA.test(name)) complain(`The name is a formula that failed, with ${name}.`);
}

function teamFrom(cells: readonly string[], vocabulary: Vocabulary, complain: Complain): Team | undefined {
  const unknown = cells.find((cell) => vocabulary.teamsCalled(cell).length === 0);
  const teams = [...new Set(cells.flatMap((cell) => vocabulary.teamsCalled(cell)))];
  const names = (some: Team[]): string =>
    listed(
      some.map(({ name }) => name),
      'or',
    );
  if (unknown !== undefined) complain(`There is no team ${quoted(unknown)}. Choose ${names(vocabulary.teams)}.`);
  else if (teams.length > 1) complain(`The team could be ${names(teams)}. Name one.`);
  else return teams[0];
  return undefined;
}

function rolesFrom(cells: string[], team: Team | undefined, vocabulary: Vocabulary, complain: Complain): string[] {
  const open = team?.roles ?? vocabulary.roles;
  const roles = new Set<string>();
  for (const word of cells.flatMap((cell) => cell.split(ROLE_SEPARATOR)).filter((part) => !isOpen(part))) {
    const known = vocabulary.rolesCalled(word);
    const [role, ...others] = known.filter((one) => open.includes(one));
    if (known.length === 0) complain(`There is no role ${quoted(word.trim())}. Choose ${listed(open, 'or')}.`);
    else if (!role) complain(`${team?.name} has no ${listed(known, 'or')}. Choose ${listed(open, 'or')}.`);
    else if (others.length > 0)
      complain(`${quoted(word.trim())} could be ${listed(known, 'or')}. Name one, or a team.`);
    else roles.add(role);
  }
  if (!vocabulary.teams.some((one) => [...roles].every((role) => one.roles.includes(role)))) {
    complain(`No team has the roles ${listed([...roles])} together.`);
  }
  return [...roles];
}
