import { at } from '../../engine/lists.ts';
import { Refusal } from '../../engine/refusal.ts';
import type { Place, TeamRules } from '../../engine/types.ts';
import { listed } from '../../engine/words.ts';
import type { RosterPreview } from '../../protocol/files.ts';
import { type ColumnChoices, type Enrolled, FILE_LIMITS, type Flaw, tooLargeFor } from '../../protocol/files.ts';
import { columnName, failureOf } from '../files/grid.ts';
import { quoted } from '../files/text.ts';
import { clashesIn, namesakes } from './clashes.ts';
import { columnsFor } from './column.ts';
import { companionsOf } from './friends.ts';
import { NAMING } from './name-columns.ts';
import { type Entry, entriesIn } from './people.ts';
import { type Player, type Problem, staysPut } from './player.ts';
import { recognise } from './recognise.ts';
import { type RosterSheet, readSheet } from './sheet.ts';
import { Vocabulary } from './vocabulary.ts';
import { wishesOf } from './wishes.ts';

/** With any flaw, it has no players. */
export interface Roster extends Pick<RosterPreview, 'flaws' | 'notes' | 'columns'> {
  players: Player[];
}

export interface ReadOptions {
  columns?: ColumnChoices;
  /** Those who are at the table already. */
  people?: readonly Enrolled[];
  teamRules?: TeamRules;
}

const LONGEST_SHOWN = 120;

/** Reads a list of players for this cast from CSV, TSV, pasted cells or a workbook. */
export async function readRoster(
  bytes: Uint8Array,
  places: readonly Place[],
  { columns: chosen = {}, people = [], teamRules }: ReadOptions = {},
): Promise<Roster> {
  if (bytes.length > FILE_LIMITS.roster) throw new Refusal('too-large', tooLargeFor('roster'));
  const vocabulary = new Vocabulary(places, teamRules);
  const sheet = await readSheet(bytes, vocabulary, chosen);
  if (sheet.dataRows.length === 0) throw new Refusal('illegal', 'The file has headings, but no players.');
  const columns = sheet.columns.map(({ index, heading, cells: [sample = ''], use }) => ({
    column: columnName(index),
    heading: heading.slice(0, LONGEST_SHOWN),
    sample: sample.slice(0, LONGEST_SHOWN),
    use,
  }));
  const misfits = layoutFlaws(sheet, chosen);
  if (misfits.length > 0) return { players: [], flaws: misfits, notes: sheet.notes, columns };

  const [problems, notes] = [[] as Problem[], [] as string[]];
  const entries = entriesIn(sheet, problems, notes);
  const companions = companionsOf(entries, notes);
  const requests = entries.map((entry) => requestOf(entry, vocabulary));
  const applicants = requests.map(({ player }) => player);
  const persons = recognise(applicants, people, places);
  const players = requests.map((request, index): Player => {
    // What such a person's row asks for makes no difference, and may name a team that has been left out since.
    if (!staysPut(persons[index])) {
      problems.push(...request.problems);
      notes.push(...request.notes);
    }
    return { ...request.player, ...at(companions, index), person: persons[index] };
  });
  const flaws = [
    ...problems,
    ...clashesIn(
      players.filter(({ person }) => !staysPut(person)),
      vocabulary,
    ),
  ]
    .sort((a, b) => a.row - b.row)
    .map(({ row, cause }) => ({ where: `Row ${row}`, cause }));
  if (players.length + flaws.length === 0) flaws.push({ where: 'The list', cause: 'Every row was left out.' });
  return {
    players: flaws.length > 0 ? [] : players,
    flaws,
    notes: [...sheet.notes, ...notes, ...teamsAsPeople(players, vocabulary), ...namesakes(players)],
    columns,
  };
}

function requestOf(entry: Entry, vocabulary: Vocabulary): { player: Player; problems: Problem[]; notes: string[] } {
  const { row, name } = entry;
  const [problems, notes] = [[] as Problem[], [] as string[]];
  const wishes = wishesOf(entry, vocabulary, {
    complain: (cause) => problems.push({ row, cause }),
    note: (text) => notes.push(`${quoted(name)} in row ${row} ${text}`),
  });
  return { player: { row, name, group: null, ...wishes }, problems, notes };
}

function layoutFlaws(sheet: RosterSheet, chosen: ColumnChoices): Flaw[] {
  const { header, columns, unexplained } = sheet;
  const letters = columns.map(({ index }) => columnName(index));
  const failed = columns.filter(({ heading }) => failureOf(heading));
  const causes = [
    ...failed.map(({ index, heading }) => `Cell ${columnName(index)}${header + 1}: ${failureOf(heading)}.`),
    ...Object.keys(chosen).flatMap((letter) =>
      letters.includes(letter) ? [] : `There is nothing in column ${letter}.`,
    ),
  ];
  if (columnsFor(sheet, ...NAMING).length === 0) {
    causes.push('No column holds the names. Say which does, or head one "Name".');
  } else if (unexplained.length > 0) {
    const named = listed(unexplained.map(({ index }) => columnName(index)));
    causes.push(`Add headings (Name, Team, Roles, Group), to say what is in column ${named}.`);
  }
  return causes.map((cause) => ({ where: `Row ${Math.max(header, 0) + 1}`, cause }));
}

/** A list may be divided under its teams' names, but someone may also be called China. */
function teamsAsPeople(players: readonly Player[], vocabulary: Vocabulary): string[] {
  return players
    .filter(({ name, team }) => team === null && vocabulary.teamsCalled(name).length > 0)
    .map(({ name, row }) => `${quoted(name)} in row ${row} counts as a person. Teams go in a column headed "Team".`);
}
