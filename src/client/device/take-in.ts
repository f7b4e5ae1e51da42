import type { TakenIn } from '../../protocol/device.ts';
import type { MatchRef, TableSummary } from '../../protocol/messages.ts';
import { api } from '../api.ts';
import { readAs } from '../joining.ts';
import { forget, keep, keyFor, passesOf } from '../keyring.ts';

/** All the people of a game on this device are here. Unless it has a token for each, as after a file, all are signed in afresh. */
export async function takeIn(room: MatchRef): Promise<void> {
  // Otherwise a browser that is short of room may clear the only copy.
  navigator.storage?.persist?.().catch(() => undefined);
  const { status, seats } = await api<TableSummary>(`/matches/${room.id}/summary?code=${room.code}`);
  const readings = await Promise.all(passesOf(keyFor(room.code)).map(({ token }) => readAs(room, token)));
  const held = readings.map((reading) => reading?.you.self?.id);
  const hasAll = seats.every(({ person }) => person?.attends !== 'device' || held.includes(person.id));
  if (hasAll && held[0] !== undefined) return;
  forget(room.code);
  if (status === 'finished') return;
  const people = await api<TakenIn>(`/device/matches/${room.id}/people`, { body: {} });
  const [host, ...others] = people.map(({ token, ...who }) => ({ token, who }));
  keep(room, { ...host, others, together: others.length > 0 || undefined });
}
