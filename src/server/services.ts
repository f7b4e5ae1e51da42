import type { Limits } from '../api/route.ts';
import type { MatchRegistry } from '../match/registry.ts';
import type { Drain } from './drain.ts';
import type { Health } from './health.ts';
import type { Notifier } from './notices/notifier.ts';
import type { Telemetry } from './telemetry.ts';
import type { Throttles } from './throttle.ts';

/** What routes and sockets share. */
export interface Services {
  registry: MatchRegistry;
  throttles: Throttles;
  telemetry: Telemetry;
  health: Health;
  notifier: Notifier;
  drain: Drain;
  /** What it takes to make a table, on a server that asks for it. */
  key: string | undefined;
  /** The address that links and QR codes carry, if the host has named one. */
  address: string | undefined;
  labNiceness: number | undefined;
  /** Counts a new table against its maker's rate and the server's room, or refuses it. */
  admitMatch(address: string): void;
}

export function limitsFor({ throttles, admitMatch }: Services, address: string): Limits {
  return {
    spend: (rate) => throttles[rate].spend(address),
    guess: (attempt) => throttles.guesses.guess(address, attempt),
    admitMatch: () => admitMatch(address),
  };
}
