import type { SearchRequest } from '../bots/search-request.ts';
import type { Store } from '../store/store.ts';
import type { TableNotice } from './days/notices.ts';
import type { Encoded, ReplayRequest, ReplaySource } from './replays/request.ts';

export type Cancel = () => void;

export interface Time {
  /** By the machine's clock, which may be wrong and be put right at any moment. */
  now(): number;
  /** For measuring how long something took. It counts from no particular moment, and is never set. */
  steady(): number;
  after(ms: number, task: () => void): Cancel;
}

/** All that a match takes from outside, so that it runs in a browser too, and alike each time in a test. */
export interface Platform {
  store: Store;
  time: Time;
  /** Lets other work run. All who wait go on at the same moment, so that their changes share one commit. */
  nextTurn(): Promise<void>;
  entropy(bytes: number): Uint8Array;
  /** For a new match. */
  newId(): string;
  /** A bot's move, worked out away from the event loop. It fails with `Busy` when too many are waiting. */
  search(request: SearchRequest): Promise<unknown>;
  /** A part of a replay, as a `Replayer` makes it, away from the event loop. Equal requests may share one answer. */
  replay(request: ReplayRequest, source: ReplaySource): Promise<Encoded>;
  /** Passes a notice on to those who have asked for them. It returns at once, and never fails. */
  notify?(notice: TableNotice): void;
  /** On a player's own device, a match's clocks and bots run only while a screen is looking at it. */
  waitsForScreens?: true;
  /** A fault of ours that no caller is waiting to hear of. */
  report(error: unknown): void;
}
