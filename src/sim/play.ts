import { Agenda, botSeatFor } from '../bots/agenda.ts';
import type { Bot } from '../engine/bot.ts';
import type { Decision, Input, Types } from '../engine/game.ts';
import { at, must } from '../engine/lists.ts';
import { Playout } from '../engine/playout.ts';
import { deriveSeed, type Rng, seededRng } from '../engine/rng.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import type { Seat } from '../engine/types.ts';

/** A game that is still going after this many moves is given up as unfinished. */
export const MOST_MOVES = 100_000;

const CROWD = 20;

const NO_PEOPLE: readonly Seat[] = [];

/** A playout with a bot in every seat. */
export class BotGame<T extends Types = Types> {
  readonly playout: Playout<T>;
  moves = 0;
  readonly movesBySeat: number[];
  readonly #bots: readonly Bot<T>[];
  readonly #rng: Rng;
  readonly #agenda = new Agenda();

  constructor(ruleset: Ruleset<T>, bots: readonly Bot<T>[], seed: number) {
    this.playout = new Playout(ruleset, seed);
    this.#bots = bots;
    this.movesBySeat = bots.map(() => 0);
    this.#rng = seededRng(deriveSeed(seed, -1));
  }

  /** The move that a bot would make next, or nothing once the game is over. */
  choose(): Input<T['action']> | undefined {
    const decisions = this.playout.decisions();
    for (;;) {
      const decision = this.#next(decisions);
      if (!decision) return undefined;
      const seat = must(botSeatFor(decision, NO_PEOPLE), `seat to answer ${decision.id}`);
      const player = { seat, bot: at(this.#bots, seat), rng: this.#rng, people: NO_PEOPLE };
      const input = this.#agenda.consult(this.playout, decision, player);
      if (!input) continue;
      this.movesBySeat[seat] = at(this.movesBySeat, seat) + 1;
      return input;
    }
  }

  playOut(): this {
    while (this.moves < MOST_MOVES) {
      const input = this.choose();
      if (!input) break;
      this.playout.apply(input);
      this.moves++;
    }
    return this;
  }

  /**
   * Starting the search anywhere keeps the low seats from always being first to a contested offer. In a crowd it would
   * still slide over long runs of other decisions to the same one, so there the pending ones draw lots.
   */
  #next(decisions: readonly Decision[]): Decision | undefined {
    const isCrowd = decisions.length > CROWD;
    const drawn = isCrowd ? this.#agenda.draw(decisions, this.#rng) : undefined;
    if (drawn) return drawn;
    const rest = isCrowd ? decisions.filter(({ optional }) => !optional) : decisions;
    return this.#agenda.next(rest, rest.length > 1 ? this.#rng.int(rest.length) : 0);
  }
}
