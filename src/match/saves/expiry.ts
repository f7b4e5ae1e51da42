import { verify } from '../../store/chain.ts';
import { Damage } from '../../store/damage.ts';
import type { Store, WholeMatch } from '../../store/store.ts';
import { FORMAT } from '../record.ts';
import { latestRecord } from './saved.ts';

const DAY_MS = 24 * 3600 * 1000;
export const LOBBY_DAYS = 7;
/** A hall is set up, and its badges are printed, weeks before the day. */
export const HALL_LOBBY_DAYS = 180;
const MOST_AT_ONCE = 200;

/** Removes lobbies that nobody has touched for a long time. A match that has started stays. */
export async function expireLobbies(store: Store, now: number, isOpen: (id: string) => boolean): Promise<void> {
  for (const id of await store.lobbiesIdleSince(now - LOBBY_DAYS * DAY_MS, MOST_AT_ONCE)) {
    const expires = await storedExpiry(store, id);
    if (expires === undefined) await store.setIdleSince(id, now);
    else if (expires === null) await store.setIdleSince(id, null);
    else if (expires > now) await store.setIdleSince(id, expires - LOBBY_DAYS * DAY_MS);
    else if ((await store.cluster?.isLeased(id)) || isOpen(id)) await store.setIdleSince(id, now);
    else await store.remove(id);
  }
}

/** Null for a match that has started. */
export function expiryOf(sound: WholeMatch): number | null {
  const { play, hall } = latestRecord(sound);
  const touched = sound.entries.at(-1)?.at ?? sound.match.created;
  return play ? null : touched + (hall ? HALL_LOBBY_DAYS : LOBBY_DAYS) * DAY_MS;
}

/** Nothing for a match that is damaged or from a newer Brink, since there is no telling whether it has started. */
async function storedExpiry(store: Store, id: string): Promise<number | null | undefined> {
  try {
    const saved = await store.load(id);
    if (!saved || saved.match.format > FORMAT) return undefined;
    verify(saved);
    return expiryOf(saved);
  } catch (error) {
    if (error instanceof Damage) return undefined;
    throw error;
  }
}
