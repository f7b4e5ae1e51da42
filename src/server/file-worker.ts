import { Piscina } from 'piscina';
import { Refusal } from '../engine/refusal.ts';
import type { JobResult, Jobs } from '../organiser/jobs.ts';

/** Workers load built JavaScript, even when this module is run from its source. */
const SCRIPT = new URL('../../dist/organiser/jobs-worker.js', import.meta.url);
const MOST_WAITING = 8;
const TIMEOUT_MS = 120_000;
const IDLE_MS = 60_000;
const HEAP_MEGABYTES = 768;

/** Reads and writes organisers' files on one thread, which starts when it is wanted and ends when idle. */
export class FileWorker {
  #pool: Piscina<unknown, JobResult> | undefined;
  #waiting = 0;

  async run<Name extends keyof Jobs>(
    name: Name,
    ...inputs: Parameters<Jobs[Name]>
  ): Promise<Awaited<ReturnType<Jobs[Name]>>> {
    if (this.#waiting >= MOST_WAITING)
      throw new Refusal('too-fast', 'Other files are being worked on. Try again soon.');
    // A thread that dies fails the job that it was running, and that is reported.
    this.#pool ??= new Piscina<unknown, JobResult>({
      filename: SCRIPT.href,
      minThreads: 0,
      maxThreads: 1,
      idleTimeout: IDLE_MS,
      resourceLimits: { maxOldGenerationSizeMb: HEAP_MEGABYTES },
    }).on('error', () => {});
    this.#waiting++;
    const outcome = await this.#pool
      .run({ name, inputs }, { signal: AbortSignal.timeout(TIMEOUT_MS) })
      .finally(() => this.#waiting--);
    if ('code' in outcome) throw new Refusal(outcome.code, outcome.message);
    return outcome.value as Awaited<ReturnType<Jobs[Name]>>;
  }

  async close(): Promise<void> {
    await this.#pool?.destroy();
  }
}
