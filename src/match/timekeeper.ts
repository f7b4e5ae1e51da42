import type { Deadline } from '../protocol/messages.ts';
import type { Match } from './match.ts';
import { advanceAfterDrafts } from './play.ts';
import type { MatchRecord } from './record.ts';
import type { Cancel, World } from './world.ts';

const RETRY_MS = 2000;

/** Expires a match's clocks when their deadlines pass. */
export class Timekeeper {
  readonly #match: Match;
  readonly #world: World;
  #alarm: { at: number; cancel: Cancel } | undefined;
  #notBefore = 0;
  #stopped = false;

  constructor(match: Match, world: World) {
    this.#match = match;
    this.#world = world;
  }

  get busy(): boolean {
    return this.#alarm !== undefined;
  }

  /** Sets the alarm for the earliest deadline. */
  wake(): void {
    const ends = running(this.#match.record).map(([, deadline]) => deadline.endsAt);
    const at = Math.max(Math.min(...ends), this.#notBefore);
    if (at === this.#alarm?.at) return;
    this.#alarm?.cancel();
    this.#alarm = undefined;
    if (ends.length === 0 || this.#stopped) return;
    const { time } = this.#world;
    this.#alarm = { at, cancel: time.after(at - time.now(), () => void this.#ring()) };
  }

  stop(): void {
    this.#stopped = true;
    this.#alarm?.cancel();
    this.#alarm = undefined;
  }

  async #ring(): Promise<void> {
    this.#alarm = undefined;
    try {
      await this.#match.run({
        change(draft): void {
          const [first] = running(draft.record).sort(([, a], [, b]) => a.endsAt - b.endsAt);
          if (first && first[1].endsAt <= draft.now) advanceAfterDrafts(draft, { type: 'expire', clock: first[0] });
        },
      });
    } catch (error) {
      this.#world.report(error);
      this.#notBefore = this.#world.time.now() + RETRY_MS;
    }
    this.wake();
  }
}

function running({ play }: MatchRecord): [string, Deadline][] {
  return play && !play.pause ? Object.entries(play.deadlines) : [];
}
