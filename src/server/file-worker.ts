import { Refusal } from '../engine/refusal.ts';
import type { JobResult, Jobs } from '../organiser/jobs.ts';
import { ThreadPool, TimeLimit } from './thread-pool.ts';

/** Reads and writes organisers' files, one at a time, on a thread. */
export class FileWorker {
  readonly #pool = new ThreadPool<unknown, JobResult>({
    script: new URL('../../dist/organiser/jobs-worker.js', import.meta.url),
    threads: 1,
    mostWaiting: 7,
    whenFull: 'Other files are being worked on. Try again soon.',
    limitMs: 120_000,
    idleMs: 60_000,
    heapMegabytes: 768,
  });

  async run<Name extends keyof Jobs>(
    name: Name,
    ...inputs: Parameters<Jobs[Name]>
  ): Promise<Awaited<ReturnType<Jobs[Name]>>> {
    const outcome = await this.#pool.run(() => ({ name, inputs })).catch(refuseOverdue);
    if ('code' in outcome) throw new Refusal(outcome.code, outcome.message);
    return outcome.value as Awaited<ReturnType<Jobs[Name]>>;
  }

  close(): Promise<void> {
    return this.#pool.close();
  }
}

function refuseOverdue(error: unknown): never {
  if (!(error instanceof TimeLimit)) throw error;
  throw new Refusal('unavailable', 'That file took too long. Try a smaller one, or when the server is less busy.');
}
