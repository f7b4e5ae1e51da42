import type { MessagePort } from 'node:worker_threads';
import { Piscina } from 'piscina';
import { Busy } from '../engine/refusal.ts';

/** A third of the share that the thread which plays gets. */
const NICENESS = 5;
/** A task that uses no CPU is stopped after this many times its limit. */
const STALL_FACTOR = 10;
const STOPPING = 'The server is stopping. Try again soon.';

export interface ThreadPoolOptions {
  /** Built JavaScript, even when the server is run from its source. */
  script: URL;
  threads: number;
  /** Besides those that are running. */
  mostWaiting: number;
  /** The sentence that refuses one more. */
  whenFull: string;
  /** In CPU time, from when a thread takes the task. */
  limitMs: number;
  idleMs: number;
  heapMegabytes?: number;
  /** Up to 19, for work that should get only the time that nothing else wants. */
  niceness?: number;
  /** Closes the pool. */
  signal?: AbortSignal | undefined;
}

/** A task was stopped at its limit, and its thread with it. */
export class TimeLimit extends Error {}

/**
 * Runs tasks in the order in which they came, on threads that give way to live play. Threads start when they are first
 * wanted, and end when idle. Only one that is at work keeps the process alive.
 */
export class ThreadPool<Task, Result> {
  readonly #options: ThreadPoolOptions;
  readonly #queue: (() => void)[] = [];
  #piscina: Piscina<Task, Result> | undefined;
  #running = 0;
  #closed = false;

  constructor(options: ThreadPoolOptions) {
    this.#options = options;
    options.signal?.addEventListener('abort', () => void this.close());
  }

  /** The task is made when its turn comes, from how many are then waiting for each thread. */
  async run(makeTask: (backlog: number) => Task, transferList: MessagePort[] = []): Promise<Result> {
    const { threads, mostWaiting, whenFull } = this.#options;
    if (this.#running < threads) this.#running++;
    else if (this.#queue.length < mostWaiting) await new Promise<void>((go) => this.#queue.push(go));
    else throw new Busy(whenFull);
    try {
      if (this.#closed) throw new Busy(STOPPING);
      return await this.#runNow(makeTask(this.#queue.length / threads), transferList);
    } finally {
      const next = this.#queue.shift();
      if (next) next();
      else this.#running--;
    }
  }

  /** Ends the threads, and refuses the tasks that are running or waiting. */
  async close(): Promise<void> {
    this.#closed = true;
    await this.#piscina?.destroy();
  }

  async #runNow(task: Task, transferList: MessagePort[]): Promise<Result> {
    const { script, threads, limitMs, idleMs, heapMegabytes, niceness = NICENESS } = this.#options;
    // A thread that dies fails the task that it was running, and its caller reports that.
    this.#piscina ??= new Piscina<Task, Result>({
      filename: script.href,
      minThreads: 0,
      maxThreads: threads,
      idleTimeout: idleMs,
      // Elsewhere than on Linux it could slow the whole process.
      niceIncrement: process.platform === 'linux' ? niceness : 0,
      resourceLimits: { maxOldGenerationSizeMb: heapMegabytes },
    }).on('error', () => {});
    const limit = new AbortController();
    const cancel = afterCpuTime(limitMs, () => limit.abort());
    try {
      return await this.#piscina.run(task, { signal: limit.signal, transferList });
    } catch (error) {
      if (this.#closed) throw new Busy(STOPPING);
      throw limit.signal.aborted ? new TimeLimit(`A task was stopped at its limit of ${limitMs / 1000} s.`) : error;
    } finally {
      cancel();
    }
  }
}

/** Node tells only the whole process's CPU time, which at least leaves out what other programs take. */
function afterCpuTime(ms: number, task: () => void): () => void {
  const [cpu, started] = [process.cpuUsage(), performance.now()];
  const check = (): void => {
    const { user, system } = process.cpuUsage(cpu);
    const left = ms - Math.max((user + system) / 1000, (performance.now() - started) / STALL_FACTOR);
    if (left > 0) timer = setTimeout(check, left).unref();
    else task();
  };
  let timer = setTimeout(check, ms).unref();
  return () => clearTimeout(timer);
}
