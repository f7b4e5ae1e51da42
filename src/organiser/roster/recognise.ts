import { count } from '../../engine/lists.ts';
import type { Place } from '../../engine/types.ts';
import type { Enrolled } from '../../protocol/files.ts';
import { readingsOf, spellingOf } from '../../protocol/names.ts';
import type { Player } from './player.ts';
import { titlesAt } from './vocabulary.ts';

type Listed = Pick<Player, 'name' | 'team' | 'roles'>;

const exactly = (name: string): string[] => [name];
const bySpelling = (name: string): string[] => [spellingOf(name)];

/** The surest way first. */
const WAYS = [
  [exactly, 'listedAs'],
  [bySpelling, 'listedAs'],
  [exactly, 'name'],
  [bySpelling, 'name'],
  [readingsOf, 'listedAs'],
  [readingsOf, 'name'],
] as const;

/** Who each row of a list is at a table. Namesakes are told apart by what they ask for, and then by their order. */
export function recognise(
  rows: readonly Listed[],
  people: readonly Enrolled[],
  places: readonly Place[],
): (Enrolled | undefined)[] {
  const found = rows.map((): Enrolled | undefined => undefined);
  const left = new Set(people);
  for (const [keysOf, field] of WAYS) {
    if (left.size === 0) break;
    const keyed = [...left].flatMap((person) =>
      person[field] === null ? [] : { person, keys: keysOf(person[field]) },
    );
    const pairs = rows.flatMap((row, index) => {
      const own = found[index] ? [] : keysOf(row.name);
      return keyed
        .filter(({ keys }) => keys.some((key) => own.includes(key)))
        .map(({ person }) => ({ index, person, fit: fitOf(row, person, places) }));
    });
    for (const { index, person } of pairs.sort((a, b) => b.fit - a.fit)) {
      if (!found[index] && left.delete(person)) found[index] = person;
    }
  }
  return found;
}

function fitOf({ team, roles }: Listed, { seats }: Enrolled, places: readonly Place[]): number {
  const held = seats.flatMap((seat) => places[seat] ?? []);
  const sameTeam = held.some((place) => place.team?.name === team);
  return 2 * Number(sameTeam) + count(roles, (role) => held.flatMap(titlesAt).includes(role));
}
