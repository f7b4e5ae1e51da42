import type { Span } from '../../store/store.ts';
import { playOf } from '../guards.ts';
import type { MatchRecord } from '../record.ts';
import type { Transaction } from '../transaction.ts';
import { deadlineFrom, HOUR_MS, MINUTE_MS, putOff, startOf } from './schedule.ts';

/** A server that has any deadline to keep notes this often that it is running. */
export const ROLL_CALL_MS = 5 * MINUTE_MS;
/** Two notes that are further apart than this had an outage between them. */
export const LONGEST_SILENCE_MS = ROLL_CALL_MS + MINUTE_MS;
/** After an outage that is no longer than this, people have at least this long. */
const GRACE_MS = 15 * MINUTE_MS;
/** An outage is long if it is more than this, or than a quarter of the turn. */
const LONG_MS = 3 * HOUR_MS;

/** From when outages may not yet have been made up for. */
export function unmendedSince({ play }: MatchRecord): number {
  const started = Math.min(...Object.values(play?.deadlines ?? {}).map(startOf));
  return Math.max(started, play?.mendedAt ?? started);
}

/**
 * Puts deadlines off for the times at which no server was running. A turn's first long outage starts it again, since someone's
 * one visit may have fallen in it. Any other gives back only what it took, or on a laptop that sleeps no turn would end.
 */
export function makeUpForOutages(tx: Transaction, uptime: readonly Span[]): void {
  const gaps = gapsIn(uptime, unmendedSince(tx.record), tx.now);
  for (const [clock, was] of Object.entries(playOf(tx.record).deadlines)) {
    // However the time was lost, as by a match that was restored from a backup, a deadline that was slept through is an outage.
    const overslept = tx.now - was.endsAt > MINUTE_MS && !gaps.some(({ to }) => to >= was.endsAt);
    const deadline = { ...was };
    for (const gap of overslept ? [...gaps, { from: was.endsAt, to: tx.now }] : gaps) {
      const lostMs = gap.to - Math.max(gap.from, startOf(deadline));
      const grace = gap.to + GRACE_MS;
      if (lostMs <= GRACE_MS) putOff(deadline, Math.max(deadline.endsAt, grace));
      else {
        const restarts = !deadline.restarted && lostMs > Math.min(LONG_MS, (deadline.seconds * 1000) / 4);
        const owed = restarts ? deadlineFrom(tx.record, gap.to).endsAt : deadline.endsAt + lostMs;
        putOff(deadline, Math.max(deadline.endsAt, owed, grace));
        if (restarts) deadline.restarted = true;
      }
    }
    if (deadline.endsAt === was.endsAt) continue;
    const play = tx.editPlay({ type: 'outage' });
    if (play.mendedAt !== tx.now)
      tx.say({ from: null, text: 'The server was away, so the deadline has been put off.' });
    play.deadlines[clock] = deadline;
    play.mendedAt = tx.now;
  }
}

/** The spans are in the order in which they began, and those of several nodes may overlap. */
function gapsIn(uptime: readonly Span[], since: number, now: number): Span[] {
  const gaps: Span[] = [];
  let reached = since;
  for (const { from, to } of uptime) {
    if (from > reached && from <= now) gaps.push({ from: reached, to: from });
    reached = Math.max(reached, to);
  }
  return now - reached > LONGEST_SILENCE_MS ? [...gaps, { from: reached, to: now }] : gaps;
}
