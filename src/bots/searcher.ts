import type { Game } from '../engine/game.ts';
import { must } from '../engine/lists.ts';
import { botOf } from './levels.ts';
import { answer, type SearchRequest } from './search-request.ts';

/** The part of its usual budget that a bot spends however short of time it is. */
const LEAST_EFFORT = 1 / 8;
/** How much of their weight earlier searches keep at each new one. */
const DECAY = 0.7;

export interface SearchTask {
  request: SearchRequest;
  allowanceMs: number;
}

/** Fits each search into its allowance, by how fast that bot's latest searches went on this thread. */
export class Searcher {
  readonly #steady: () => number;
  readonly #spent = new Map<string, { ms: number; iterations: number }>();

  constructor(steady: () => number) {
    this.#steady = steady;
  }

  answer(game: Game, { request, allowanceMs }: SearchTask): unknown {
    const key = `${game.id} ${request.level}`;
    const usual = must(botOf(game, request.level).iterations);
    const spent = this.#spent.get(key) ?? { ms: 0, iterations: 0 };
    const untried = allowanceMs > 0 ? usual : 0;
    const affordable = spent.ms > 0 ? (allowanceMs * spent.iterations) / spent.ms : untried;
    const iterations = Math.ceil(Math.min(usual, Math.max(usual * LEAST_EFFORT, affordable)));
    const started = this.#steady();
    const action = answer(game, request, iterations);
    this.#spent.set(key, {
      ms: spent.ms * DECAY + this.#steady() - started,
      iterations: spent.iterations * DECAY + iterations,
    });
    return action;
  }
}
