import type { TakenIn } from '../../protocol/device.ts';
import type { MatchRef, TableSummary } from '../../protocol/messages.ts';
import { api } from '../api.ts';
import { readAs } from '../joining.ts';
import { forget, keep, keyFor } from '../keyring.ts';

/** A game that came in a file has its people's tokens on another device, so they are all signed in afresh on this one. */
export async function takeIn(room: MatchRef): Promise<void> {
  const held = keyFor(room.code)?.token;
  if (held !== undefined && (await readAs(room, held))) return;
  forget(room.code);
  const { status } = await api<TableSummary>(`/matches/${room.id}/summary?code=${room.code}`);
  if (status === 'finished') return;
  const people = await api<TakenIn>(`/device/matches/${room.id}/people`, { body: {} });
  const [host, ...others] = people.map(({ token, ...who }) => ({ token, who }));
  keep(room, { ...host, others, together: others.length > 0 || undefined });
}
