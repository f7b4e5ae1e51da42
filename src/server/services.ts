import type { Venue } from '../match/venue.ts';
import type { Drain } from './drain.ts';
import type { Monitor } from './monitor.ts';
import type { Throttles } from './throttle.ts';

/** What routes and sockets share. */
export interface Services {
  venue: Venue;
  throttles: Throttles;
  monitor: Monitor;
  drain: Drain;
  /** What it takes to make a table, on a server that asks for it. */
  key: string | undefined;
  /** Counts a new table against its maker's rate and the server's room, or refuses it. */
  admitMatch(address: string): void;
}
