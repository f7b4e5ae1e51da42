import { botOf } from '../bots/levels.ts';
import type { Bot } from '../engine/bot.ts';
import type { Types } from '../engine/game.ts';
import { at, range, sum } from '../engine/lists.ts';
import { getOrMake } from '../engine/memo.ts';
import { Refusal } from '../engine/refusal.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import type { Place, Seat } from '../engine/types.ts';

/** A level that takes the place of one side after another, to be compared with the bot that it replaces. */
export class Challenger {
  readonly level: string;
  readonly #bot: Bot<Types>;
  /** The seats of each team, or each lone seat, that it can play. */
  readonly #sides: Seat[][];

  constructor({ game, places, reference }: Ruleset, level: string, budget?: number) {
    this.level = level;
    this.#bot = botOf(game, level, budget);
    this.#sides = sidesOf(places).filter((seats) =>
      seats.some((seat) => this.#bot.suits?.(at(places, seat), reference) ?? true),
    );
    if (this.#sides.length < (this.#bot.gang?.sides ?? 1)) {
      throw new Refusal('malformed', `This table has too few places that suit the "${level}" bot.`);
    }
  }

  /** Whom it replaces in the game of this number, and with which bot. */
  turnIn(game: number): { sides: Seat[][]; bot: Bot<Types> } {
    const { gang } = this.#bot;
    const sides = range(gang?.sides ?? 1).map((next) => at(this.#sides, (game + next) % this.#sides.length));
    return { sides, bot: gang?.of(sides.flat()) ?? this.#bot };
  }
}

/** The mean result of these sides, where each seat of a side has its side's result. */
export function resultOfSides(sides: readonly Seat[][], shares: readonly number[]): number {
  return sum(sides.map((seats) => shares[at(seats, 0)] ?? 0)) / sides.length;
}

function sidesOf(places: readonly Place[]): Seat[][] {
  const sides = new Map<string | Seat, Seat[]>();
  for (const [seat, { team }] of places.entries()) getOrMake(sides, team?.id ?? seat, (): Seat[] => []).push(seat);
  return [...sides.values()];
}
