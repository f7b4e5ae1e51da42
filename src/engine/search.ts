import type { Context, Types } from './game.ts';
import { at } from './lists.ts';
import { type Rng, seededRng } from './rng.ts';

export interface Entrant<Option> {
  option: Option;
  /** Added to its mean result, so that a move which looked better beforehand is not given up on thin evidence. */
  headStart: number;
}

/**
 * Finds the best option by sequential halving. `imagine` makes one world and returns how an option fares in it. Every
 * option still running is tried in each world, so luck cancels out; after each heat the worse half drops out.
 * An iteration is one option played out in one world.
 */
export function race<Option>(
  entrants: readonly Entrant<Option>[],
  iterations: number,
  imagine: () => (option: Option) => number,
): Option {
  let field = entrants.map((entrant) => ({ ...entrant, total: 0 }));
  const perHeat = iterations / Math.ceil(Math.log2(field.length));
  let worlds = 0;
  while (field.length > 1) {
    for (let spent = 0; spent < perHeat; spent += field.length, worlds++) {
      const playOut = imagine();
      for (const runner of field) runner.total += playOut(runner.option);
    }
    field.sort((a, b) => (b.total - a.total) / worlds + b.headStart - a.headStart);
    field = field.slice(0, Math.ceil(field.length / 2));
  }
  return at(field, 0).option;
}

/** Lets the rules run on an imagined state. Nothing is logged, and the same seed brings the same luck. */
export function silentContext<T extends Pick<Types, 'content' | 'event'>>(
  content: T['content'],
  seed: number,
): Context<T> {
  const rng = seededRng(seed);
  return { content, rng: (): Rng => rng, emit(): void {} };
}

/** A lead as a chance of winning. `scale` is the lead that wins about three games in four. */
export function chanceFromLead(lead: number, scale: number): number {
  return 1 / (1 + Math.exp(-lead / scale));
}
