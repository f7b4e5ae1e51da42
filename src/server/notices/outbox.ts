import { getOrMake } from '../../engine/memo.ts';
import type { Cancel, Time } from '../../match/platform.ts';
import type { Destination } from './destinations.ts';
import type { Post } from './posts.ts';
import type { Answer, Transport } from './transport.ts';

/**
 * The rate that each service allows, as so many posts at once and then one in so long. Discord takes 30 a minute at a
 * webhook, Slack one a second, and ntfy 60 and then one every 5 s from each sender, whatever the topic.
 */
const RATES: Record<Destination['service'], { burst: number; everyMs: number }> = {
  discord: { burst: 1, everyMs: 2000 },
  slack: { burst: 1, everyMs: 1000 },
  ntfy: { burst: 60, everyMs: 5000 },
  push: { burst: 1, everyMs: 1000 },
};
/** Before each further try, unless the service says how long. */
const BACK_OFF_MS = [10_000, 60_000, 600_000];
/** Anything older has been overtaken by the game. */
const STALE_MS = 3_600_000;
const MOST_WAITING = 200;
/** These are about the address, as a redirect is. Any other refusal is about one post. */
const GONE = [401, 403, 404, 410];

export interface Letter {
  service: Destination['service'];
  post: Post;
  /** The service will never take a post at this address. */
  onRefused(status: number): void;
}

/** The posts that share one limit, which go one at a time. */
interface Lane {
  /** The soonest due first. */
  waiting: (Letter & { queuedAt: number; dueAt: number; tries: number })[];
  /** When its allowance will be whole again. */
  restedAt: number;
  notBefore: number;
  cancel?: Cancel | undefined;
  sending?: boolean;
}

/** Sends posts in the background, within each service's limits. Those that wait are lost if the server stops. */
export class Outbox {
  readonly #transport: Transport;
  readonly #time: Time;
  readonly #lanes = new Map<string, Lane>();
  #stopped = false;

  constructor(transport: Transport, time: Time) {
    this.#transport = transport;
    this.#time = time;
  }

  send(letter: Letter): void {
    const { origin, pathname } = new URL(letter.post.url);
    const key = letter.service === 'ntfy' ? origin : origin + pathname;
    const lane = getOrMake(this.#lanes, key, () => ({ waiting: [], restedAt: -Infinity, notBefore: -Infinity }));
    const now = this.#time.steady();
    lane.waiting.push({ ...letter, queuedAt: now, dueAt: now, tries: 0 });
    lane.waiting.splice(0, lane.waiting.length - MOST_WAITING);
    this.#next(key, lane);
  }

  stop(): void {
    this.#stopped = true;
    for (const { cancel } of this.#lanes.values()) cancel?.();
  }

  #next(key: string, lane: Lane): void {
    if (lane.sending || this.#stopped) return;
    const now = this.#time.steady();
    lane.cancel?.();
    lane.waiting = lane.waiting.filter(({ queuedAt }) => now - queuedAt < STALE_MS).sort((a, b) => a.dueAt - b.dueAt);
    const [first] = lane.waiting;
    if (!first) {
      // It is forgotten once it has nothing to remember.
      lane.cancel = this.#time.after(Math.max(lane.restedAt, lane.notBefore) - now, () => this.#lanes.delete(key));
      return;
    }
    const { burst, everyMs } = RATES[first.service];
    const at = Math.max(first.dueAt, lane.notBefore, lane.restedAt - (burst - 1) * everyMs);
    lane.cancel = this.#time.after(at - now, () => void this.#deliver(key, lane));
  }

  async #deliver(key: string, lane: Lane): Promise<void> {
    const letter = lane.waiting.shift();
    if (letter && this.#time.steady() - letter.queuedAt < STALE_MS) {
      lane.sending = true;
      lane.restedAt = Math.max(lane.restedAt, this.#time.steady()) + RATES[letter.service].everyMs;
      const answer = await this.#transport(letter.post).catch(() => undefined);
      const { status = 0 } = answer ?? {};
      const mayPass = status === 0 || status === 408 || status === 429 || status >= 500;
      const backOff = mayPass ? BACK_OFF_MS[letter.tries++] : undefined;
      const asked = (answer && waitAskedIn(answer, this.#time.now())) ?? (status === 429 ? backOff : undefined);
      lane.notBefore = this.#time.steady() + (asked ?? 0);
      if (backOff !== undefined) {
        // One topic that fails must not hold up the others.
        if (asked === undefined) letter.dueAt = this.#time.steady() + backOff;
        lane.waiting.unshift(letter);
      } else if (GONE.includes(status) || (status >= 300 && status < 400)) {
        // An ntfy lane holds other people's topics too.
        if (letter.service !== 'ntfy') lane.waiting = [];
        letter.onRefused(status);
      }
      lane.sending = false;
    }
    this.#next(key, lane);
  }
}

/** `Retry-After` is seconds or a date. Discord also says when a limit has just been used up. */
function waitAskedIn({ headers }: Answer, now: number): number | undefined {
  const isSpent = headers.get('x-ratelimit-remaining') === '0';
  const asked = headers.get('retry-after') ?? (isSpent ? headers.get('x-ratelimit-reset-after') : null);
  if (asked === null) return undefined;
  const ms = Number.isNaN(Number(asked)) ? Date.parse(asked) - now : Number(asked) * 1000;
  return Number.isFinite(ms) ? Math.max(0, ms) : undefined;
}
