import { count } from '../../engine/lists.ts';
import { squash } from '../files/text.ts';
import type { Column } from './column.ts';
import { type Vocabulary, wordsIn } from './vocabulary.ts';

const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
const REGIONS = new Intl.DisplayNames('en', { type: 'region', fallback: 'none' });
/** By name and by code. */
const COUNTRIES = new Set(
  LETTERS.flatMap((first) => LETTERS.map((second) => first + second)).flatMap((code) => {
    const name = REGIONS.of(code);
    return name ? [squash(name), squash(code)] : [];
  }),
);

/** Whether a column such as "Country" or "Job" holds more that the game lacks than a slip or two would explain. */
export function isRealLife({ use, cells }: Column, vocabulary: Vocabulary): boolean {
  const called = (cell: string): unknown[] =>
    use === 'team' ? vocabulary.teamsCalled(cell) : vocabulary.rolesCalled(wordsIn(cell)[0] ?? '');
  const unknown = cells.filter((cell) => called(cell).length === 0);
  return (
    unknown.length * 2 >= cells.length ||
    unknown.some((cell) => COUNTRIES.has(squash(cell))) ||
    isCrowded(cells, vocabulary)
  );
}

/** Most of the people, and more than its team could hold, are from one country. */
export function isCrowded(cells: readonly string[], vocabulary: Vocabulary): boolean {
  const teams = cells.map((cell) => vocabulary.teamsCalled(cell)[0]);
  return vocabulary.teams.some(
    (team) => count(teams, (one) => one === team) > Math.max(team.roles.length, cells.length / 2),
  );
}
