import type { SearchRequest } from '../bots/search-request.ts';
import type { Store } from '../store/store.ts';

export type Cancel = () => void;

export interface Time {
  /** By the machine's clock, which may be wrong and be put right at any moment. */
  now(): number;
  /** For measuring how long something took. It counts from no particular moment, and is never set. */
  steady(): number;
  after(ms: number, task: () => void): Cancel;
}

/** All that a match takes from outside, so that a test can run two matches alike, byte for byte. */
export interface Platform {
  store: Store;
  time: Time;
  entropy(bytes: number): Buffer;
  /** For a new match. */
  newId(): string;
  /** A bot's move, worked out away from the event loop. */
  search(request: SearchRequest): Promise<unknown>;
  /** A fault of ours that no caller is waiting to hear of. */
  report(error: unknown): void;
}
