import { at } from '../../engine/lists.ts';
import type { Seat } from '../../engine/types.ts';
import { listed } from '../../engine/words.ts';
import type {
  CastChange,
  CastMember,
  ColumnChoices,
  Enrolled,
  RosterPreview,
  RosterTable,
} from '../../protocol/files.ts';
import type { SeatInfo } from '../../protocol/messages.ts';
import { quoted } from '../files/text.ts';
import { castRoster } from './cast.ts';
import { demandsOf, type Player, staysPut } from './player.ts';
import { readRoster } from './read.ts';
import { titlesAt } from './vocabulary.ts';

export interface PreviewOptions {
  merge?: boolean;
  columns?: ColumnChoices;
}

/** Where a list of players would sit at a table, and what that would change. Those whom it lacks give way to it. */
export async function previewRoster(
  bytes: Uint8Array,
  { seats, people, teamRules, otherPlaces = [], replan }: RosterTable,
  { merge = false, columns }: PreviewOptions = {},
): Promise<RosterPreview> {
  const { players, ...reading } = await readRoster(bytes, [...seats, ...otherPlaces], { columns, people, teamRules });
  const refused = { ...reading, cast: [], changes: [], reprint: [] };
  if (reading.flaws.length > 0) return refused;
  const chairs = seats.map(({ person, ...seat }) => {
    const kept = person?.attends === 'expected';
    const closed = seat.autopilot && !person && !players.some((player) => demandsOf(player).team === seat.team?.name);
    return { ...seat, kept, closed, holder: person && !kept ? seat.name : null };
  });
  const fixed = players.filter(({ person }) => staysPut(person));
  const free = players.filter(({ person }) => !staysPut(person));
  const drawn = free.map((player) => drawnToFriends(player, fixed, seats));
  const seating = castRoster(drawn, chairs, merge, teamRules);
  if (seating.flaws.length > 0) return { ...refused, flaws: seating.flaws };

  const waiting = fixed.flatMap(({ name, person }) =>
    person?.attends === 'expected' ? { name, seats: [], placed: false, person: person.id } : [],
  );
  const cast = [...seating.cast, ...waiting];
  const changes = changesBy(cast, people, replan?.moved);
  const notes = [
    ...fixed.map(({ name, person }) =>
      person?.attends === 'expected'
        ? `${name} is still expected, with no seat for now.`
        : replan?.moved.some((id) => id === person?.id)
          ? `${name} has checked in, and gets the nearest seat in the new plan.`
          : `${name} has checked in, and stays put.`,
    ),
    ...reading.notes,
    ...free.flatMap((player, index) => disappointmentsOf(player, at(cast, index).seats, seats)),
  ];
  return {
    ...reading,
    cast,
    notes,
    changes,
    reprint: changes.flatMap(({ to }) => to.slice(0, 1)).sort((a, b) => a - b),
    ...(replan && planFor(replan, seats)),
  };
}

function planFor(
  { moved: _, ...plan }: NonNullable<RosterTable['replan']>,
  seats: readonly SeatInfo[],
): Pick<RosterPreview, 'plan' | 'seats'> {
  return {
    plan: { ...plan, seats: seats.map(({ id = '' }) => id) },
    seats: seats.map(({ id, role, team, autopilot }) => ({ id, role, team, autopilot })),
  };
}

/** Someone whose friend has checked in would like that friend's team best. */
function drawnToFriends(player: Player, fixed: readonly Player[], seats: readonly SeatInfo[]): Player {
  const teamsOf = (others: Player[]): string[] =>
    others.flatMap(({ person }) => person?.seats.slice(0, 1) ?? []).flatMap((seat) => seats[seat]?.team?.name ?? []);
  const { group, choices = { teams: [], roles: [] }, ruledOut = { teams: [], roles: [] } } = player;
  if (demandsOf(player).team !== null) return player;
  const friends = teamsOf(fixed.filter((other) => group !== null && other.group === group));
  const foes = teamsOf(fixed.filter(({ row, apart }) => player.apart?.includes(row) || apart?.includes(player.row)));
  return {
    ...player,
    choices: { ...choices, teams: [...friends, ...choices.teams] },
    ruledOut: { ...ruledOut, teams: [...foes, ...ruledOut.teams] },
  };
}

/** Those who are `displaced` had a seat that the table no longer has. */
function changesBy(
  cast: readonly CastMember[],
  people: readonly Enrolled[],
  displaced: readonly number[] = [],
): CastChange[] {
  const arrivals = cast.flatMap(({ name, seats: to, person: id }): CastChange[] => {
    const person = people.find((one) => one.id === id);
    if (!person) return [{ kind: 'new', name, from: [], to }];
    const from = displaced.includes(person.id) ? [] : person.seats;
    const same = from.length === to.length && to.every((seat) => from.includes(seat));
    // A list mends the spelling of a name, unless the table has given them another.
    const respelt = person.name === person.listedAs && name !== person.name;
    if (same && !respelt) return [];
    return [{ kind: same ? 'renamed' : 'moved', name: respelt ? name : person.name, from, to }];
  });
  const dropped = people
    .filter(({ id, attends }) => attends === 'expected' && !cast.some(({ person }) => person === id))
    .map(({ name, seats: from }): CastChange => ({ kind: 'dropped', name, from, to: [] }));
  return [...arrivals, ...dropped];
}

function disappointmentsOf({ name, row, choices }: Player, own: readonly Seat[], seats: readonly SeatInfo[]): string[] {
  const got = own.flatMap((seat) => [at(seats, seat).team?.name, ...titlesAt(at(seats, seat))]);
  return [choices?.teams ?? [], choices?.roles ?? []]
    .filter((wanted) => wanted.length > 0 && !wanted.some((one) => got.includes(one)))
    .map((wanted) => `${quoted(name)} in row ${row} could not have ${listed(wanted, 'or')}.`);
}
