import { availableParallelism } from 'node:os';
import type { SearchTask } from '../bots/searcher.ts';
import type { Platform } from '../match/platform.ts';
import { ThreadPool, TimeLimit } from './thread-pool.ts';

const MOST_THREADS = 8;
const MOST_WAITING_PER_THREAD = 50;
/** What a search shares with all that are waiting behind it. */
const ALLOWANCE_MS = 5000;

/** Searches on worker threads, leaving a core to the event loop. */
export function searchPool(signal?: AbortSignal): Platform['search'] {
  const threads = Math.max(1, Math.min(MOST_THREADS, availableParallelism() - 1));
  const pool = new ThreadPool<SearchTask, unknown>({
    script: new URL('../../dist/cli/search-worker.js', import.meta.url),
    threads,
    mostWaiting: threads * MOST_WAITING_PER_THREAD,
    whenFull: 'The server is thinking about too many moves. Try again soon.',
    limitMs: 20_000,
    idleMs: 120_000,
    signal,
  });
  return searchOn(pool);
}

/** A search that is stopped at its limit is made once more, with the least effort. */
export function searchOn(pool: Pick<ThreadPool<SearchTask, unknown>, 'run'>): Platform['search'] {
  return (request) =>
    pool
      .run((backlog) => ({ request, allowanceMs: ALLOWANCE_MS / (1 + backlog) }))
      .catch((error: unknown) => {
        if (!(error instanceof TimeLimit)) throw error;
        return pool.run(() => ({ request, allowanceMs: 0 }));
      });
}
