import type { Bot } from '../engine/bot.ts';
import type { Game, Types } from '../engine/game.ts';

/** Picks evenly among the candidates, and lets an optional decision pass half of the time. */
export function randomBot<T extends Types>(game: Game<T>): Bot<T> {
  return {
    choose({ ask, optional, reference }, rng): T['action'] | undefined {
      if (optional && rng.chance(0.5)) return undefined;
      const candidates = game.candidates(ask, rng, reference);
      return candidates.length > 0 ? rng.pick(candidates) : undefined;
    },
  };
}
