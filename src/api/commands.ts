import type { Credentials } from '../match/access.ts';
import type { TableRequest } from '../protocol/requests.ts';
import type { Limits, MatchCall } from './route.ts';

/** Carries out a command to a match, within the limits on new tables and on guesses at a seat's code. */
export function runCommand(
  { match, credentials, limits }: Pick<MatchCall, 'match' | 'credentials' | 'limits'>,
  request: TableRequest,
): Promise<void> {
  const { command } = request;
  const attempt = (): Promise<void> => match.command(credentials, request);
  if (command.type === 'rematch') limits.admitMatch();
  // Only someone with a token gets as far as having a seat's code checked.
  const guesses = command.type === 'sit' && command.seatCode !== undefined && credentials.tokenHashes.length > 0;
  return guesses ? limits.guess(attempt) : attempt();
}

/** A caller with no token stands on the code alone, so each attempt counts as a guess at it. */
export function limitGuesses<Result>(
  { tokenHashes }: Credentials,
  limits: Limits,
  attempt: () => Promise<Result>,
): Promise<Result> {
  return tokenHashes.length > 0 ? attempt() : limits.guess(attempt);
}
