import { randomBytes } from 'node:crypto';
import type { Cancel, Platform, Time } from '../match/platform.ts';
import type { Store } from '../store/store.ts';
import { sharedReplays } from './replays/sharing.ts';
import { replayThread } from './replays/thread.ts';
import { searchPool } from './search-pool.ts';

/** Its threads drop their work once it has `stopped`. */
export function nodePlatform(
  store: Store,
  report: Platform['report'] = console.error,
  stopped?: AbortSignal,
): Platform {
  const replay = sharedReplays(replayThread(stopped));
  return { store, time: realTime, nextTurn, entropy: randomBytes, newId, search: searchPool(stopped), replay, report };
}

/**
 * It starts with the time, so that matches being played together lie together in the journal's index, and a commit
 * rewrites few of its pages. An id grants nothing, so it need not be hard to guess.
 */
function newId(): string {
  const seconds = Math.floor(Date.now() / 1000);
  return seconds.toString(16).padStart(8, '0') + randomBytes(6).toString('hex');
}

let turn: Promise<void> | undefined;

function nextTurn(): Promise<void> {
  turn ??= new Promise((resolve) => setImmediate(resolve)).then(() => {
    turn = undefined;
  });
  return turn;
}

const LONGEST_TIMER_MS = 2 ** 31 - 1;

const realTime: Time = {
  now: () => Date.now(),
  steady: () => performance.now(),
  after(ms, task): Cancel {
    if (ms <= 0) {
      const immediate = setImmediate(task);
      return () => clearImmediate(immediate);
    }
    const timer = setTimeout(task, Math.min(ms, LONGEST_TIMER_MS));
    return () => clearTimeout(timer);
  },
};
