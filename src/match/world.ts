import { randomBytes } from 'node:crypto';
import type { Question } from '../bots/question.ts';
import type { Store } from '../store/store.ts';
import { searchPool } from './bots/search-pool.ts';

export type Cancel = () => void;

export interface Time {
  now(): number;
  after(ms: number, task: () => void): Cancel;
}

/** All that a match takes from outside, so that a test can run two matches alike, byte for byte. */
export interface World {
  store: Store;
  time: Time;
  entropy(bytes: number): Buffer;
  /** A bot's move, worked out away from the event loop. */
  search(question: Question): Promise<unknown>;
  /** A fault of ours that no caller is waiting to hear of. */
  report(error: unknown): void;
}

export function realWorld(store: Store, report: World['report'] = console.error): World {
  return { store, time: realTime, entropy: randomBytes, search: searchPool(), report };
}

const LONGEST_TIMER_MS = 2 ** 31 - 1;

const realTime: Time = {
  now: () => Date.now(),
  after(ms, task): Cancel {
    if (ms <= 0) {
      const immediate = setImmediate(task);
      return () => clearImmediate(immediate);
    }
    const timer = setTimeout(task, Math.min(ms, LONGEST_TIMER_MS));
    return () => clearTimeout(timer);
  },
};
