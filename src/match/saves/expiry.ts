import type { Store } from '../../store/store.ts';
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
    const saved = await store.load(id);
    if (!saved) continue;
    if (saved.match.format > FORMAT) {
      // Only a newer Brink can tell whether it has started.
      await store.setIdleSince(id, now);
      continue;
    }
    const { play, hall } = latestRecord(saved);
    const touched = saved.entries.at(-1)?.at ?? saved.match.created;
    const expires = touched + (hall ? HALL_LOBBY_DAYS : LOBBY_DAYS) * DAY_MS;
    if (play) await store.setIdleSince(id, null);
    else if (expires > now) await store.setIdleSince(id, expires - LOBBY_DAYS * DAY_MS);
    else if ((await store.cluster?.isLeased(id)) || isOpen(id)) await store.setIdleSince(id, now);
    else await store.remove(id);
  }
}
