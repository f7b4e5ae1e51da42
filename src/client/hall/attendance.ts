import type { Place, Seat } from '../../engine/types.ts';
import type { Parts, SeatInfo } from '../../protocol/messages.ts';

export const STATUS_NAMES = {
  here: 'Here',
  offline: 'Offline',
  paper: 'On paper',
  swapping: 'New device',
  expected: 'Expected',
  autopilot: 'Autopilot',
  free: 'Free',
} as const;

export type SeatStatus = keyof typeof STATUS_NAMES;

export function statusOf({ table, presence }: Parts, seat: Seat): SeatStatus {
  const { person, bot } = table.seats[seat] ?? {};
  if (bot && !(person && table.status === 'lobby')) return 'autopilot';
  if (!person) return 'free';
  if (person.attends !== 'device') return person.attends;
  return presence.online.includes(seat) ? 'here' : 'offline';
}

export interface Attendee {
  id: number;
  name: string;
  team: SeatInfo['team'];
  seats: Seat[];
}

/** Each person once, with all of their seats. */
export function attendees(seats: readonly SeatInfo[]): Attendee[] {
  const found = new Map<number, Attendee>();
  for (const [seat, { person, name, team }] of seats.entries()) {
    if (!person) continue;
    const attendee = found.get(person.id) ?? { id: person.id, name, team, seats: [] };
    attendee.seats.push(seat);
    found.set(person.id, attendee);
  }
  return [...found.values()];
}

/** The seats of each team, in the order of the cast. */
export function teamsOf(seats: readonly Place[]): { name: string; seats: Seat[] }[] {
  const names = new Map(seats.map(({ team }) => [team?.id, team?.name ?? '']));
  return [...names].map(([id, name]) => ({
    name,
    seats: [...seats.keys()].filter((seat) => seats[seat]?.team?.id === id),
  }));
}
