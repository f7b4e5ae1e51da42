import { count, groupBy } from '../../engine/lists.ts';
import type { Place } from '../../engine/types.ts';
import type { ColumnChoices, RosterNeeds, RosterTable } from '../../protocol/files.ts';
import { demandsOf, type Player } from './player.ts';
import { readRoster } from './read.ts';
import { isPool, titlesAt } from './vocabulary.ts';

/** Nothing for a list that has a flaw. */
export async function needsOf(
  bytes: Uint8Array,
  { seats, people, teamRules, otherPlaces = [] }: RosterTable,
  columns?: ColumnChoices,
): Promise<RosterNeeds | undefined> {
  const { players, flaws } = await readRoster(bytes, [...seats, ...otherPlaces], { columns, people, teamRules });
  if (flaws.length > 0) return undefined;
  const present = people.filter(({ attends }) => attends !== 'expected');
  const expected = players.filter(({ person }) => !present.some(({ id }) => id === person?.id));
  const pools = [...groupBy(otherPlaces, ({ team }) => team?.id).values()]
    .filter((own) => isPool(own.flatMap(titlesAt)))
    .flat();
  const seatOf = (own: readonly number[] = []): Place | undefined => seats[own[0] ?? -1];
  const placeOf = (player: Player): Place | undefined => {
    const { team, roles } = demandsOf(player);
    return (
      otherPlaces.find((place) => place.team?.name === team) ??
      pools.find((place) => titlesAt(place).some((title) => roles.includes(title))) ??
      seatOf(player.person?.seats)
    );
  };
  const teams = [...present.map((person) => seatOf(person.seats)), ...expected.map(placeOf)].flatMap(
    (place) => place?.team?.id ?? [],
  );
  return {
    people: present.length + expected.length,
    press: count(teams, (id) => pools.some(({ team }) => team?.id === id)),
    seated: Object.fromEntries([...groupBy(teams, (id) => id)].map(([id, members]) => [id, members.length])),
  };
}
