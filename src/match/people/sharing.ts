import { askedOf, type Decision } from '../../engine/game.ts';
import { PASSING_SECONDS } from '../../protocol/limits.ts';
import type { PersonInfo } from '../../protocol/messages.ts';
import type { Viewer } from '../access.ts';
import { hashToken } from '../randomness.ts';
import { type MatchRecord, personWithId, sitterOf } from '../record.ts';
import type { Transaction } from '../transaction.ts';
import { signIn } from './devices.ts';
import { infoOf } from './people.ts';

/** Marks those who pass one device between them, until each signs in on another. */
export function noteSharing(tx: Transaction, { company = [] }: Viewer): void {
  const ids = new Set(company.flatMap((one) => (one?.seats.length ? one.id : [])));
  if (ids.size < 2) return;
  for (const id of ids) {
    if (!personWithId(tx.record, id).shares) personWithId(tx.edit({ type: 'share' }), id).shares = true;
  }
}

/** A clock that waits for no person but those who share a device runs for each in turn, with time to hand it over. */
export function secondsWithPassing(
  seconds: number,
  record: MatchRecord,
  decisions: readonly Decision[],
  clock: string,
): number {
  if (!record.people.some(({ shares }) => shares)) return seconds;
  const asked = decisions.flatMap((one) => (one.clock === clock && !one.optional ? askedOf(one) : []));
  const people = new Set(
    asked.flatMap((actor) =>
      actor === 'facilitator' || record.chairs[actor]?.bot ? [] : (sitterOf(record, actor) ?? []),
    ),
  );
  return people.size > 0 && [...people].every(({ shares }) => shares)
    ? people.size * (seconds + PASSING_SECONDS)
    : seconds;
}

/** Gives everyone who had a device a new token, the host first. */
export function signInEveryone(tx: Transaction, newToken: () => string): (PersonInfo & { token: string })[] {
  const { people, host } = tx.edit({ type: 'take-in' });
  const passes = people
    .filter(({ attends }) => attends === 'device')
    .map((person) => {
      const token = newToken();
      signIn(tx, person, hashToken(token));
      return { ...infoOf(person), token };
    });
  return passes.sort((one, other) => Number(other.id === host) - Number(one.id === host));
}
