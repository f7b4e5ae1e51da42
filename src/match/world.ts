import { randomBytes } from 'node:crypto';
import type { Question } from '../bots/question.ts';
import type { Store } from '../store/store.ts';
import { searchPool } from './bots/search-pool.ts';

export type Cancel = () => void;

export interface Time {
  /** By the machine's clock, which may be wrong and be put right at any moment. */
  now(): number;
  /** For measuring how long something took. It counts from no particular moment, and is never set. */
  steady(): number;
  after(ms: number, task: () => void): Cancel;
}

/** All that a match takes from outside, so that a test can run two matches alike, byte for byte. */
export interface World {
  store: Store;
  time: Time;
  entropy(bytes: number): Buffer;
  /** For a new match. */
  newId(): string;
  /** A bot's move, worked out away from the event loop. */
  search(question: Question): Promise<unknown>;
  /** A fault of ours that no caller is waiting to hear of. */
  report(error: unknown): void;
}

export function realWorld(store: Store, report: World['report'] = console.error): World {
  return { store, time: realTime, entropy: randomBytes, newId, search: searchPool(), report };
}

/**
 * It starts with the time, so that matches being played together lie together in the journal's index, and a commit
 * rewrites few of its pages. An id grants nothing, so it need not be hard to guess.
 */
function newId(): string {
  const seconds = Math.floor(Date.now() / 1000);
  return seconds.toString(16).padStart(8, '0') + randomBytes(6).toString('hex');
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
