import { copy } from '../../engine/json.ts';
import { must, range } from '../../engine/lists.ts';
import { visibleEvents } from '../../engine/log.ts';
import { Refusal } from '../../engine/refusal.ts';
import { viewOf } from '../../engine/ruleset.ts';
import type { Actor, View } from '../../engine/types.ts';
import { makePatch, type Patch } from '../../protocol/patch.ts';
import type { Reel, ReplayIndex, Step, Swing, Viewpoint } from '../../protocol/replay.ts';
import { STEPS_PER_REEL } from '../../protocol/replay.ts';
import type { WholeMatch } from '../../store/store.ts';
import { chairAt } from '../guards.ts';
import type { Match } from '../match.ts';
import { formerNamesFor } from '../people/former-names.ts';
import { statesAt, stepsIn } from '../saves/journal.ts';
import { tableInfo } from './parts.ts';

/** The way that a match went to one of its endings. */
interface Playthrough {
  whole: WholeMatch;
  steps: Step[];
  rewinds: number;
  swing?: Promise<Swing>;
}

/** A finished match, seen again. Only views and events leave here: never a record, a state or chat. */
export class Replay {
  readonly #match: Match;
  #loaded: { rewinds: number; playthrough: Promise<Playthrough> } | undefined;

  constructor(match: Match) {
    this.#match = match;
  }

  index(viewpoint: Viewpoint): Promise<ReplayIndex> {
    return this.#show((playthrough) => ({
      table: tableInfo(this.#match),
      reference: this.#match.ruleset.reference,
      ...this.#seenFrom(viewpoint, playthrough),
      rewinds: playthrough.rewinds,
    }));
  }

  reel(viewpoint: Viewpoint, number: number): Promise<Reel> {
    return this.#show(async (playthrough) => {
      const first = number * STEPS_PER_REEL;
      const steps = this.#seenFrom(viewpoint, playthrough).steps.slice(first, first + STEPS_PER_REEL);
      if (steps.length === 0) throw new Refusal('malformed', 'The replay is not that long.');
      const views: Patch[] = [];
      let before: View | undefined;
      for await (const state of statesAt(this.#match, playthrough.whole, steps)) {
        const view = copy(this.#viewFrom(viewpoint, state));
        views.push(makePatch(before, view) ?? []);
        before = view;
      }
      return { views, rewinds: playthrough.rewinds };
    });
  }

  swing(): Promise<Swing> {
    return this.#show((playthrough) => {
      playthrough.swing ??= this.#chart(playthrough);
      return playthrough.swing;
    });
  }

  /** The match must still be over when the answer is ready, since a rewind may reopen it at any moment. */
  async #show<Answer>(answer: (playthrough: Playthrough) => Answer | Promise<Answer>): Promise<Answer> {
    const rewinds = this.#requireOver();
    if (this.#loaded?.rewinds !== rewinds) this.#loaded = { rewinds, playthrough: this.#load(rewinds) };
    const playthrough = await this.#loaded.playthrough.catch((error: unknown) => {
      this.#loaded = undefined;
      throw error;
    });
    this.#requireOver(rewinds);
    const answered = await answer(playthrough);
    this.#requireOver(rewinds);
    return answered;
  }

  #requireOver(rewinds?: number): number {
    const { play } = this.#match.record;
    if (play?.outcome && play.rewinds === (rewinds ?? play.rewinds)) return play.rewinds;
    throw new Refusal('conflict', 'This game has no replay until it is over.');
  }

  async #load(rewinds: number): Promise<Playthrough> {
    const { seq, log } = this.#match;
    const whole = await this.#match.stored();
    const steps = await stepsIn(this.#match.platform, whole);
    // The end is a step even if the game had nothing to say of it.
    return { whole, steps: [...steps.slice(0, -1), { entry: seq, events: log.length }], rewinds };
  }

  #seenFrom(viewpoint: Viewpoint, playthrough: Playthrough): Pick<ReplayIndex, 'events' | 'steps' | 'formerNames'> {
    if (typeof viewpoint === 'number') chairAt(this.#match.record, viewpoint);
    const actors: Actor[] = viewpoint === 'public' ? [] : [viewpoint === 'open' ? 'facilitator' : viewpoint];
    const events: unknown[] = [];
    const steps: Step[] = [];
    for (const [index, { entry, events: told }] of playthrough.steps.entries()) {
      const seen = visibleEvents(this.#match.log.slice(playthrough.steps[index - 1]?.events ?? 0, told), actors);
      events.push(...seen);
      if (seen.length > 0 || index === 0 || index === playthrough.steps.length - 1)
        steps.push({ entry, events: events.length });
    }
    return { events, steps, formerNames: formerNamesFor(this.#match, actors) };
  }

  #viewFrom(viewpoint: Viewpoint, stored: unknown): View {
    const { ruleset } = this.#match;
    const state = ruleset.game.views.hindsight?.(stored, this.#match.state) ?? stored;
    if (typeof viewpoint === 'number') return viewOf(ruleset, state, viewpoint);
    const secrets = viewpoint === 'open' ? ruleset.game.views.secrets?.(state, ruleset.content) : undefined;
    return { ...viewOf(ruleset, state), secrets };
  }

  /** A move counts toward the round that it was made in, though it may have begun the next. */
  async #chart({ whole, steps }: Playthrough): Promise<Swing> {
    const { game, content, places } = this.#match.ruleset;
    if (!game.standing) return { lines: [] };
    const rounds: number[][] = [];
    let round = 0;
    for await (const state of statesAt(this.#match, whole, steps)) {
      const now = game.standing(state, content);
      while (rounds.length < round) rounds.push(rounds.at(-1) ?? now.scores);
      if (round > 0) rounds[round - 1] = now.scores;
      round = now.round;
    }
    return { lines: range(places.length).map((seat) => rounds.map((scores) => must(scores[seat]))) };
  }
}
