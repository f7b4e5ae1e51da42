import { MessageChannel, type MessagePort } from 'node:worker_threads';
import { Busy, Refusal, type RefusalCode } from '../engine/refusal.ts';
import { LAB_LIMITS, type LabProgress, type LabRequest } from '../protocol/studio.ts';
import { ThreadPool, TimeLimit } from './thread-pool.ts';

/** The thread reports through the port, and stops when it is closed. */
export interface LabTask {
  game: string;
  scenario: Uint8Array;
  request: LabRequest;
  port: MessagePort;
}

/** An error loses its class between threads, so a refusal travels as data. A run that was stopped has no result. */
export type LabResult = LabProgress | { code: RefusalCode; message: string } | null;

const LOWEST_PRIORITY = 19;
const BUSY = `The lab is playing another scenario. A run takes ${LAB_LIMITS.seconds / 60} minutes at most, so try again soon.`;

/** Plays one scenario at a time, on one thread, which gets only the time that nothing else wants. */
export class LabThread {
  readonly #pool: ThreadPool<LabTask, LabResult>;
  #running: AbortSignal | undefined;

  constructor(niceness = LOWEST_PRIORITY) {
    this.#pool = new ThreadPool({
      script: new URL('../../dist/cli/lab-worker.js', import.meta.url),
      threads: 1,
      // A run that has been stopped still ends the game in hand, and the next waits for that.
      mostWaiting: 2,
      whenFull: BUSY,
      // A run keeps its own time. This ends one that is stuck in a game, and counts every thread's work.
      limitMs: 4 * LAB_LIMITS.seconds * 1000,
      idleMs: 60_000,
      heapMegabytes: 768,
      niceness,
    });
  }

  /** Resolves when the run has ended or been stopped. */
  async run(task: Omit<LabTask, 'port'>, stop: AbortSignal, report: (progress: LabProgress) => void): Promise<void> {
    if (this.#running?.aborted === false) throw new Busy(BUSY);
    this.#running = stop;
    const { port1: here, port2: port } = new MessageChannel();
    here.on('message', report);
    stop.addEventListener('abort', () => here.close());
    try {
      const result = await this.#pool.run(() => ({ ...task, port }), [port]);
      if (result && 'code' in result) throw new Refusal(result.code, result.message);
      if (result) report(result);
    } catch (error) {
      throw error instanceof TimeLimit ? new Refusal('too-large', 'A game of this scenario took too long.') : error;
    } finally {
      here.off('message', report).close();
      if (this.#running === stop) this.#running = undefined;
    }
  }

  close(): Promise<void> {
    return this.#pool.close();
  }
}
