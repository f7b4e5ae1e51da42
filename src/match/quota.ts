import { randomBot } from '../bots/random.ts';
import type { Bot } from '../engine/bot.ts';
import type { Context, Game, Types } from '../engine/game.ts';
import { valuesIn } from '../engine/json.ts';
import { Refusal } from '../engine/refusal.ts';
import type { Seat } from '../engine/types.ts';
import { Overrun, spend, withinBudget } from '../engine/work.ts';

/** What one match may take of a server, whatever its rules and content. Work is counted, and not timed. */
export const QUOTA = {
  /** In one call into the game: a move, a bot's choice, an ask or a view. The heaviest house move is about 100,000. */
  work: 1_500_000,
  eventsInAMove: 20_000,
  events: 250_000,
  stateValues: 250_000,
  /** With no move by a person and no clock running out. */
  botMovesInARow: 100_000,
} as const;

/** No call in a house game comes near this. */
const HEAVY_WORK = QUOTA.work / 3;
/** After a call that spent the whole budget. A lighter one earns its part of this. */
const LONGEST_REST_MS = 2000;
/** Measuring a state is dearer than most moves, so it waits until they have done this much. */
const WORK_BETWEEN_MEASURES = 200_000;
/** What a move or an event counts as, however little it spends itself. */
const LEAST_WORK = 50;

/** Holds one match to its share of the server. Whatever would exceed it fails alone, with an `Overrun`. */
export class Quota {
  /** The game, with each call into it on a budget. */
  readonly game: Game;
  readonly #steady: () => number;
  #restUntil = Number.NEGATIVE_INFINITY;
  #unmeasuredWork = 0;

  constructor(game: Game, steady: () => number, report: (error: unknown) => void) {
    this.#steady = steady;
    const { views, bots } = game;
    this.game = {
      ...game,
      setup: (config, context) => this.#change(() => game.setup(config, counting(context))),
      apply: (state, input, context) => {
        this.#change(() => {
          game.apply(state, input, counting(context));
          return state;
        });
      },
      decisions: this.#budgeted(game.decisions),
      ask: this.#budgeted(game.ask),
      check: this.#budgeted(game.check),
      candidates: this.#budgeted(game.candidates),
      views: {
        public: this.#budgeted(views.public),
        seat: this.#budgeted(views.seat),
        team: views.team && this.#budgeted(views.team),
        facilitator: views.facilitator && this.#budgeted(views.facilitator),
        secrets: views.secrets && this.#budgeted(views.secrets),
        hindsight: views.hindsight,
      },
      // A search runs on a thread of its own, against a clock.
      bots: Object.fromEntries(
        Object.entries(bots).map(([level, bot]) => [level, bot.iterations ? bot : this.#bounded(bot, report)]),
      ) as Game['bots'],
    };
  }

  /** How long the match must still make no move, so that heavy work leaves the server to others most of the time. */
  get restMs(): number {
    return Math.max(0, this.#restUntil - this.#steady());
  }

  requireRested(): void {
    if (this.restMs > 0) throw new Refusal('too-fast', 'The last move was heavy work. Try again in a moment.');
  }

  #budgeted<Inputs extends unknown[], Result>(call: (...inputs: Inputs) => Result): (...inputs: Inputs) => Result {
    return (...inputs) => withinBudget(QUOTA.work, () => call(...inputs), this.#charge);
  }

  readonly #charge = (work: number): void => {
    if (work >= HEAVY_WORK) this.#restUntil = this.#steady() + (LONGEST_REST_MS * work) / QUOTA.work;
  };

  /** `change` returns the state that it has made or changed. */
  #change(change: () => unknown): unknown {
    const state = withinBudget(QUOTA.work, change, (work) => {
      this.#charge(work);
      this.#unmeasuredWork += work + LEAST_WORK;
    });
    if (this.#unmeasuredWork < WORK_BETWEEN_MEASURES) return state;
    if (valuesIn(state) > QUOTA.stateValues) throw new Overrun('That would make the game too large to keep.');
    this.#unmeasuredWork = 0;
    return state;
  }

  /** Once a choice has been too much for a seat's bot, it lets optional decisions pass and makes the rest at random. */
  #bounded(bot: Bot, report: (error: unknown) => void): Bot {
    const choose = this.#budgeted(bot.choose.bind(bot));
    const overwhelmed = new Set<Seat>();
    return {
      ...bot,
      choose: (sight, rng): unknown => {
        try {
          if (!overwhelmed.has(sight.seat)) return choose(sight, rng);
        } catch (error) {
          if (!(error instanceof Overrun)) throw error;
          overwhelmed.add(sight.seat);
          report(new Overrun(`The scenario is too much for the bot in seat ${sight.seat}, which now plays at random.`));
        }
        return sight.optional ? undefined : (randomBot(this.game) as Bot).choose(sight, rng);
      },
    };
  }
}

function counting(context: Context<Types>): Context<Types> {
  let events = 0;
  return {
    content: context.content,
    rng: (stream) => context.rng(stream),
    emit(event, secret): void {
      spend(++events > QUOTA.eventsInAMove ? QUOTA.work : LEAST_WORK);
      context.emit(event, secret);
    },
  };
}
