import { Overrun } from '../engine/work.ts';
import type { Job } from './batch.ts';
import { giveTimeBack, overdue, recoverClocks, runningClocks, stopClocks } from './clocks.ts';
import type { Match } from './match.ts';
import type { Cancel } from './platform.ts';
import { advanceAfterDrafts } from './play.ts';
import type { Transaction } from './transaction.ts';
import type { MatchWriter } from './writer.ts';

const BEAT_MS = 2000;
/** A beat that is later than this was missed. */
const LONGEST_BEAT_MS = 5000;
/** After a shorter gap another node simply carries on, and a longer one counts as a restart. */
export const LONGEST_HANDOVER_MS = 10_000;

/**
 * Expires a match's clocks when their deadlines pass, and counts only the time in which people could play. While a clock
 * runs it notes so in the store at each beat. Whatever keeps a beat from being noted on time also keeps people from
 * moving: a sleeping laptop, a database that hangs, a full disk. A clock that is set looks the same. So before anything
 * else happens in the match, the time since the last beat is given back. Only the node that leads beats, but every
 * node looks for a gap, since any of them may be the first to act after one.
 */
export class ClockScheduler {
  readonly #match: Match;
  readonly #writer: MatchWriter;
  #alarm: { at: number; cancel: Cancel } | undefined;
  /** Nothing while no clock runs. */
  #beatAt: number | undefined;
  #mendedAt: number | null | undefined;
  #retryAt = Number.NEGATIVE_INFINITY;
  #ringing = false;
  #leading = false;

  constructor(writer: MatchWriter) {
    this.#match = writer.match;
    this.#writer = writer;
    this.#mendedAt = writer.match.record.play?.mendedAt;
    // Merely listing a device's games must write nothing, or they would differ from the files that they were saved to.
    const readsOnly = writer.match.platform.waitsForScreens === true;
    writer.beforeBatch = (onlyCatchesUp) =>
      this.#missedBeat() && !(onlyCatchesUp && readsOnly) ? this.#mending() : undefined;
    this.wake();
  }

  get busy(): boolean {
    return this.#alarm !== undefined || this.#ringing;
  }

  /** Sets the alarm for the next beat, or for a deadline that comes sooner. */
  wake(): void {
    const { record } = this.#match;
    const { time } = this.#match.platform;
    const now = time.now();
    const deadlines = runningClocks(record).map(([, deadline]) => deadline);
    const mendedAt = record.play?.mendedAt;
    if (deadlines.length === 0) this.#beatAt = undefined;
    else if (this.#beatAt === undefined || mendedAt !== this.#mendedAt) {
      // A node may hear late that the clocks were started, so it goes by when they were.
      const startedAt = Math.min(...deadlines.map(({ endsAt, seconds }) => endsAt - seconds * 1000));
      this.#beatAt = Math.min(now, Math.max(startedAt, mendedAt ?? startedAt));
    }
    this.#mendedAt = mendedAt;
    if (this.#ringing) return;
    const wanted = this.#leading && deadlines.length > 0;
    // All matches beat together, and so share a commit.
    const at = Math.min(...deadlines.map(({ endsAt }) => endsAt), now - (now % BEAT_MS) + BEAT_MS);
    if (wanted && this.#alarm && this.#alarm.at <= at) return;
    this.#alarm?.cancel();
    this.#alarm = undefined;
    if (!wanted) return;
    this.#alarm = { at, cancel: time.after(Math.max(at - now, this.#retryAt - time.steady()), () => this.#ring()) };
  }

  setLeading(leading: boolean): void {
    this.#leading = leading;
    this.wake();
  }

  async #ring(): Promise<void> {
    const { time, store, report } = this.#match.platform;
    this.#alarm = undefined;
    this.#ringing = true;
    try {
      if (this.#missedBeat() || overdue(this.#match.record, time.now())) await this.#expire();
      // An expiry is a beat too, or a run of them would look like a gap.
      if (this.#beatAt !== undefined && !this.#missedBeat()) {
        const at = time.now();
        await store.noteRunning(this.#match.header.id, { at, seq: this.#match.seq });
        if (this.#beatAt !== undefined && isRecent(this.#beatAt, at)) this.#beatAt = at;
      }
    } catch (error) {
      report(error);
      this.#retryAt = time.steady() + BEAT_MS;
    }
    this.#ringing = false;
    this.wake();
  }

  /** An expiry that is too much work would be so again, so the clocks then stop. */
  async #expire(): Promise<void> {
    const change = (tx: Transaction): void => {
      const clock = overdue(tx.record, tx.now);
      if (clock !== undefined) advanceAfterDrafts(tx, { type: 'expire', clock });
    };
    await this.#writer.run({ change }).catch(async (error: unknown) => {
      if (error instanceof Overrun) await this.#writer.run({ change: (tx) => stopClocks(tx, 'overrun') });
      throw error;
    });
  }

  #missedBeat(): boolean {
    return this.#beatAt !== undefined && !isRecent(this.#beatAt, this.#match.platform.time.now());
  }

  /** If this node alone was stopped, another has been beating in its place, and nobody lost any time. */
  async #mending(): Promise<Job<void>> {
    const { store, time } = this.#match.platform;
    const noted = store.isShared && (await store.lastRunning(this.#match.header.id));
    const [own, now] = [this.#beatAt, time.now()];
    if (own !== undefined && noted && (isRecent(noted.at, now) || (noted.at > own && noted.at < now)))
      this.#beatAt = noted.at;
    const stoppedAt = this.#missedBeat() ? this.#beatAt : undefined;
    if (stoppedAt === undefined) return { change: () => undefined };
    const mend = store.cluster && now - stoppedAt > LONGEST_HANDOVER_MS ? recoverClocks : giveTimeBack;
    return { change: (tx) => mend(tx, stoppedAt) };
  }
}

function isRecent(at: number, now: number): boolean {
  return Math.abs(now - at) <= LONGEST_BEAT_MS;
}
