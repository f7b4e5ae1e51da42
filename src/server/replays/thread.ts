import { once } from 'node:events';
import { MessageChannel, type MessagePort } from 'node:worker_threads';
import { Refusal, type RefusalCode } from '../../engine/refusal.ts';
import type { Platform } from '../../match/platform.ts';
import type { Encoded, ReplayRequest, ReplaySource } from '../../match/replays/request.ts';
import { Damage } from '../../store/damage.ts';
import { ThreadPool, TimeLimit } from '../thread-pool.ts';

/** The store stays on the main thread, so the worker asks for rows through the port, one read at a time. */
export interface ReplayTask {
  request: ReplayRequest;
  port: MessagePort;
}

/** An error loses its class between threads, so damage and refusals travel as data. */
export type ReplayResult = Encoded | { fault: string } | { code: RefusalCode; message: string };

type Read = { name: keyof ReplaySource; inputs: unknown[] };

/** Makes replays on one worker thread, so that all of them share what it remembers. */
export function replayThread(signal?: AbortSignal): Platform['replay'] {
  const pool = new ThreadPool<ReplayTask, ReplayResult>({
    script: new URL('../../../dist/cli/replay-worker.js', import.meta.url),
    threads: 1,
    mostWaiting: 500,
    whenFull: 'Too many replays are being made. Try again soon.',
    limitMs: 120_000,
    idleMs: 120_000,
    heapMegabytes: 768,
    signal,
  });
  return async (request, source) => {
    const { port1: here, port2: port } = new MessageChannel();
    let failedRead: unknown;
    here.on('message', async ({ name, inputs }: Read) => {
      try {
        here.postMessage({ value: await (source[name] as (...given: unknown[]) => unknown)(...inputs) });
      } catch (error) {
        failedRead = error;
        here.postMessage(null);
      }
    });
    try {
      const result = await pool.run(() => ({ request, port }), [port]);
      if ('fault' in result) throw new Damage(request.end.id, result.fault);
      if ('code' in result) throw new Refusal(result.code, result.message);
      return result;
    } catch (error) {
      if (error instanceof TimeLimit)
        throw new Refusal('unavailable', 'That replay took too long. Try again when the server is less busy.');
      throw failedRead ?? error;
    } finally {
      here.close();
    }
  };
}

/** The worker's side of it. */
export async function runReplayTask(make: Platform['replay'], { request, port }: ReplayTask): Promise<ReplayResult> {
  const reader =
    (name: Read['name']) =>
    async <Value>(...inputs: unknown[]): Promise<Value> => {
      port.postMessage({ name, inputs } satisfies Read);
      const [answer] = (await once(port, 'message')) as [{ value: Value } | null];
      if (!answer) throw new Error('The store could not be read.');
      return answer.value;
    };
  try {
    return await make(request, {
      ending: reader('ending'),
      outline: reader('outline'),
      entries: reader('entries'),
      snapshot: reader('snapshot'),
    });
  } catch (error) {
    if (error instanceof Damage) return { fault: error.fault };
    if (error instanceof Refusal) return { code: error.code, message: error.message };
    throw error;
  } finally {
    port.close();
  }
}
