import { Overrun } from '../../engine/work.ts';
import { overdue, stopClocks } from '../clocks.ts';
import type { Match } from '../match.ts';
import type { Cancel } from '../platform.ts';
import { advanceAfterDrafts } from '../play.ts';
import type { MatchRecord } from '../record.ts';
import type { Transaction } from '../transaction.ts';
import type { MatchWriter } from '../writer.ts';
import { passDeadline } from './absentees.ts';
import { unwarned, warningAt, warnOfDeadlines } from './notices.ts';
import { LONGEST_SILENCE_MS, makeUpForOutages, unmendedSince } from './outages.ts';

const RETRY_MS = 10_000;

/** When a match at the daily pace next has anything to do by itself. */
export function nextAlarm({ play }: MatchRecord): number | null {
  if (!play || play.pause) return null;
  const warnings = unwarned(play).map(([, deadline]) => warningAt(deadline));
  const times = [...warnings, ...Object.values(play.deadlines).map(({ endsAt }) => endsAt)];
  return times.length > 0 ? Math.min(...times) : null;
}

/**
 * Keeps the deadlines of a match at the daily pace while it is in memory. They go by the calendar, so the match may leave
 * memory between them, and the `AlarmClock` opens it again in time.
 */
export class DeadlineScheduler {
  readonly #match: Match;
  readonly #writer: MatchWriter;
  #cancel: Cancel | undefined;
  #retryAt = Number.NEGATIVE_INFINITY;
  #ringing = false;
  #mayOweTime = false;
  #leading = false;
  #coverFailed = false;

  constructor(writer: MatchWriter) {
    this.#match = writer.match;
    this.#writer = writer;
  }

  /** The match stays in memory for an alarm that comes before the `AlarmClock` looks again. */
  get busy(): boolean {
    return this.#ringing || (this.#leading && this.#untilAlarm() <= LONGEST_SILENCE_MS);
  }

  wake(): void {
    this.#cancel?.();
    this.#cancel = undefined;
    const ms = this.#untilAlarm();
    if (this.#ringing || !this.#leading || ms === Number.POSITIVE_INFINITY) return;
    const { time } = this.#match.platform;
    this.#cancel = time.after(Math.max(this.#mayOweTime ? 0 : ms, this.#retryAt - time.steady()), () => this.#ring());
  }

  /** Whoever opens a match after an outage sees at once how long they now have. */
  setLeading(leading: boolean): void {
    this.#mayOweTime ||= leading && !this.#leading && nextAlarm(this.#match.record) !== null;
    this.#leading = leading;
    this.wake();
  }

  #untilAlarm(): number {
    return (nextAlarm(this.#match.record) ?? Number.POSITIVE_INFINITY) - this.#match.platform.time.now();
  }

  async #ring(): Promise<void> {
    const { store, time, report } = this.#match.platform;
    this.#ringing = true;
    this.#mayOweTime = false;
    try {
      const uptime = await store.uptimeSince(unmendedSince(this.#match.record));
      // An outage is made up for in an entry of its own, which stands even if what follows fails.
      await this.#run((tx) => makeUpForOutages(tx, uptime));
      await this.#run((tx) => {
        const clock = overdue(tx.record, tx.now);
        if (clock === undefined) warnOfDeadlines(tx);
        else this.#pass(tx, clock);
      });
    } catch (error) {
      report(error);
      this.#retryAt = time.steady() + RETRY_MS;
      // It would be too much work again.
      if (error instanceof Overrun && !this.#coverFailed)
        await this.#run((tx) => stopClocks(tx, 'overrun')).catch(report);
    }
    this.#ringing = false;
    this.wake();
  }

  /** If playing for the absent breaks, the next try leaves their turn to the game's own rule for time running out. */
  #pass(tx: Transaction, clock: string): void {
    const isSecondTry = this.#coverFailed;
    this.#coverFailed = !isSecondTry;
    if (isSecondTry) advanceAfterDrafts(tx, { type: 'expire', clock });
    else passDeadline(tx, clock, this.#match.platform);
    this.#coverFailed = false;
  }

  /** Another node may have moved the match on before a change has its turn. */
  async #run(change: (tx: Transaction) => void): Promise<void> {
    if (this.#leading) await this.#writer.run({ change: (tx) => nextAlarm(tx.record) !== null && change(tx) });
  }
}
