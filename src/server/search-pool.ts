import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import type { SearchRequest } from '../bots/search-request.ts';

/** Workers load built JavaScript, even when this module is run from its source. */
const WORKER = new URL('../../dist/cli/search-worker.js', import.meta.url);
const PATIENCE_MS = 20_000;
const IDLE_MS = 120_000;
const MOST_THREADS = 8;
const MOST_WAITING_PER_THREAD = 50;

/**
 * Answers questions on worker threads, leaving a core to the event loop. Threads start when they are first wanted, end
 * when idle, and do not keep the process alive. A search that outlasts its patience is refused and its thread replaced.
 */
export function searchPool(worker = WORKER, patienceMs = PATIENCE_MS): (request: SearchRequest) => Promise<unknown> {
  const maxThreads = Math.max(1, Math.min(MOST_THREADS, availableParallelism() - 1));
  let pool: Piscina<SearchRequest, unknown> | undefined;
  return async (request) => {
    // A thread that dies fails the search that it was running, and its caller reports that.
    pool ??= new Piscina<SearchRequest, unknown>({
      filename: worker.href,
      minThreads: 0,
      maxThreads,
      maxQueue: maxThreads * MOST_WAITING_PER_THREAD,
      idleTimeout: IDLE_MS,
    }).on('error', () => {});
    return pool.run(request, { signal: AbortSignal.timeout(patienceMs) });
  };
}
