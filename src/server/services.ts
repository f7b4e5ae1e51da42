import type { Credentials } from '../match/access.ts';
import type { MatchRegistry } from '../match/registry.ts';
import type { MatchService } from '../match/service.ts';
import type { TableRequest } from '../protocol/requests.ts';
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
  /** Counts a new table against its maker's rate and the server's room, or refuses it. */
  admitMatch(address: string): void;
}

/** Carries out a command to a match, within the limits on new tables and on guesses at a seat's code. */
export function runCommand(
  { throttles, admitMatch }: Services,
  address: string,
  { match, credentials }: { match: MatchService; credentials: Credentials },
  request: TableRequest,
): Promise<void> {
  const { command } = request;
  const attempt = (): Promise<void> => match.command(credentials, request);
  if (command.type === 'rematch') admitMatch(address);
  // Only someone with a token gets as far as having a seat's code checked.
  const guesses = command.type === 'sit' && command.seatCode !== undefined && credentials.tokenHashes.length > 0;
  return guesses ? throttles.guesses.guess(address, attempt) : attempt();
}

/** A caller with no token stands on the code alone, so each attempt counts as a guess at it. */
export function limitGuesses<Result>(
  { credentials, address }: { credentials: Credentials; address: string },
  { throttles }: Services,
  attempt: () => Promise<Result>,
): Promise<Result> {
  return credentials.tokenHashes.length > 0 ? attempt() : throttles.guesses.guess(address, attempt);
}
