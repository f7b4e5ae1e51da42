import { Refusal } from '../engine/refusal.ts';
import type { Time } from '../match/platform.ts';

interface Rate {
  most: number;
  seconds: number;
  of: string;
}

/** A whole hall may share one address, so each rate for an address is well above what 70 devices need. */
export const RATES = {
  requests: { most: 6000, seconds: 10, of: 'requests' },
  matches: { most: 120, seconds: 60, of: 'new tables' },
  files: { most: 60, seconds: 60, of: 'files' },
  checks: { most: 600, seconds: 60, of: 'checks of scenarios' },
  deletions: { most: 10, seconds: 60, of: 'deletions' },
  channels: { most: 120, seconds: 60, of: 'changes to notices' },
  plans: { most: 300, seconds: 60, of: 'plans' },
  admissions: { most: 120, seconds: 60, of: 'requests to be let in' },
  guesses: { most: 150, seconds: 60, of: 'wrong codes' },
  commands: { most: 20_000, seconds: 10, of: 'messages from this network' },
  replays: { most: 600, seconds: 10, of: 'requests for replays' },
  /** For one socket, not one address. */
  messages: { most: 600, seconds: 10, of: 'messages' },
} satisfies Record<string, Rate>;

/** How many there may be at once on one node. */
export const CAPACITY = { openMatches: 5000, sockets: 10_000, socketsPerAddress: 1000 };
export type Capacity = typeof CAPACITY;
export const UNLIMITED: Capacity = { openMatches: Infinity, sockets: Infinity, socketsPerAddress: Infinity };

/** An address, or a socket's symbol. A count outlives its socket, and must not keep that or its match in memory. */
type Sender = string | symbol;

/** One sender's guesses that have no verdict yet. */
interface GuessQueue {
  trying: number;
  /** Those that wait, and those being tried. */
  length: number;
  waiting: (() => void)[];
}

/** Counts by key in fixed windows. One counter serves routes and sockets alike, so neither is a way round the other. */
export class Throttle {
  readonly #rate: Rate;
  readonly #time: Time;
  readonly #counts = new Map<Sender, number>();
  readonly #queues = new Map<Sender, GuessQueue>();
  #windowEnds = Number.NEGATIVE_INFINITY;

  constructor(rate: Rate, time: Time) {
    this.#rate = rate;
    this.#time = time;
  }

  /** Counts one use, or refuses it. */
  spend(key: Sender): void {
    this.#counts.set(key, this.#spentBy(key) + 1);
  }

  /**
   * Counts an attempt only if it is refused as a bad guess. Past the limit a right guess is refused too. No more are
   * tried at once than may still be wrong, and the rest wait, so a burst gains a guesser nothing and costs a hall nothing.
   */
  async guess<Result>(key: Sender, attempt: () => Promise<Result>): Promise<Result> {
    const queue = this.#queues.get(key) ?? { trying: 0, length: 0, waiting: [] };
    this.#queues.set(key, queue);
    queue.length++;
    try {
      while (this.#spentBy(key) + queue.trying >= this.#rate.most)
        await new Promise<void>((go) => queue.waiting.push(go));
      return await this.#try(key, queue, attempt);
    } finally {
      if (--queue.length === 0) this.#queues.delete(key);
      queue.waiting.shift()?.();
    }
  }

  async #try<Result>(key: Sender, queue: GuessQueue, attempt: () => Promise<Result>): Promise<Result> {
    queue.trying++;
    try {
      return await attempt();
    } catch (error) {
      if (error instanceof Refusal && (error.code === 'not-found' || error.code === 'unauthorised')) this.spend(key);
      throw error;
    } finally {
      queue.trying--;
    }
  }

  /** Refuses one who has spent it all. */
  #spentBy(key: Sender): number {
    const { most, seconds, of } = this.#rate;
    const now = this.#time.steady();
    if (now >= this.#windowEnds) {
      this.#counts.clear();
      this.#windowEnds = now + seconds * 1000;
    }
    const count = this.#counts.get(key) ?? 0;
    if (count < most) return count;
    throw new Refusal('too-fast', `Too many ${of}. Try again in ${Math.ceil((this.#windowEnds - now) / 1000)} s.`);
  }
}

export type Throttles = Record<keyof typeof RATES, Throttle>;

export function makeThrottles(time: Time, enabled: boolean): Throttles {
  const make = (rate: Rate): Throttle =>
    new Throttle(enabled ? rate : { ...rate, most: Number.POSITIVE_INFINITY }, time);
  return Object.fromEntries(Object.entries(RATES).map(([name, rate]) => [name, make(rate)])) as Throttles;
}
