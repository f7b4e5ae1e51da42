import type { RosterPreview } from '../../protocol/files.ts';
import type { SeatInfo } from '../../protocol/messages.ts';
import { castRoster } from './cast.ts';
import { readRoster } from './read.ts';

/** Where a list of players would sit at a table. Those who are only expected there give way to it. */
export async function previewRoster(
  bytes: Uint8Array,
  seats: readonly SeatInfo[],
  mergeRoles: boolean,
): Promise<RosterPreview> {
  const { players, flaws, notes } = await readRoster(bytes, seats);
  if (flaws.length > 0) return { cast: [], flaws, notes };
  const chairs = seats.map((seat) => {
    return { ...seat, holder: seat.person && seat.person.attends !== 'expected' ? seat.name : null };
  });
  const here = new Set(chairs.map(({ holder }) => holder?.toLowerCase()));
  const arrived = players.filter(({ name }) => here.delete(name.toLowerCase()));
  const rest = players.filter((player) => !arrived.includes(player));
  const staying = arrived.map(({ name }) => `${name} has checked in, and stays put.`);
  return { ...castRoster(rest, chairs, mergeRoles), notes: [...staying, ...notes] };
}
