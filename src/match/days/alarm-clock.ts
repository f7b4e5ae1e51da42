import { Refusal } from '../../engine/refusal.ts';
import type { Cancel, Platform } from '../platform.ts';
import type { MatchRunner } from '../runner.ts';
import { nextAlarm } from './deadline-scheduler.ts';
import { LONGEST_SILENCE_MS, ROLL_CALL_MS } from './outages.ts';
import { HOUR_MS } from './schedule.ts';

/**
 * Opens each match at the daily pace shortly before it has anything to do, and notes that the server is running. Every
 * commit to such a match sets its alarm to ring at once, in case the server stops while its bots are thinking. The alarm
 * is set to its true time here, once the match has been seen at rest.
 */
export class AlarmClock {
  readonly #platform: Platform;
  readonly #open: (id: string) => Promise<MatchRunner>;
  #cancel: Cancel | undefined;
  #calling: Promise<void> | undefined;
  #hasNoted = false;
  #stopped = false;

  constructor(platform: Platform, open: (id: string) => Promise<MatchRunner>) {
    this.#platform = platform;
    this.#open = open;
    this.#callRollAfter(0);
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    this.#cancel?.();
    await this.#calling;
  }

  async #callRoll(): Promise<void> {
    const { store, time, report } = this.#platform;
    const began = time.steady();
    try {
      const due = await store.alarmsBy(time.now() + LONGEST_SILENCE_MS);
      if (due) {
        // A lone server that has just started was away, however briefly. Among nodes, the others may not have been.
        await store.noteUptime(time.now(), this.#hasNoted || store.cluster ? LONGEST_SILENCE_MS : 0);
        this.#hasNoted = true;
      }
      for (const { id, seq } of due ?? []) if (!this.#stopped) await this.#ring(id, seq).catch(report);
    } catch (error) {
      report(error);
    }
    if (!this.#stopped) this.#callRollAfter(began + ROLL_CALL_MS - time.steady());
  }

  #callRollAfter(ms: number): void {
    this.#cancel = this.#platform.time.after(ms, () => {
      this.#calling = this.#callRoll();
      return this.#calling;
    });
  }

  async #ring(id: string, seq: number): Promise<void> {
    const { store, time } = this.#platform;
    try {
      const runner = await this.#open(id);
      const { match } = runner;
      // A timer may have stood still while the machine slept.
      runner.wake();
      if (runner.isThinking) return;
      await store.setAlarm(id, { seq: match.seq, at: match.header.pace === 'daily' ? nextAlarm(match.record) : null });
    } catch (error) {
      // One that is damaged or from a newer Brink may yet be mended, or be opened by another node.
      if (!(error instanceof Refusal)) throw error;
      await store.setAlarm(id, { seq, at: error.code === 'not-found' ? null : time.now() + HOUR_MS });
    }
  }
}
