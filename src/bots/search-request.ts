import type { Sight } from '../engine/bot.ts';
import type { Game, Types } from '../engine/game.ts';
import { seededRng } from '../engine/rng.ts';
import { botOf } from './levels.ts';

/** A move that is wanted of a bot, as plain data that can cross to a worker. It holds nothing that the seat may not know. */
export interface SearchRequest {
  game: string;
  level: string;
  sight: Sight<Types>;
  seed: number;
}

/** Builds every part of a sight, and leaves behind the position that it was a window on. */
export function plainSight({ seat, ask, optional, view, events, reference, people }: Sight<Types>): Sight<Types> {
  const slices = { public: view.public, team: view.team, seat: view.seat };
  return { seat, ask, optional, view: slices, events, reference, people };
}

export function answer(game: Game, { level, sight, seed }: SearchRequest, iterations?: number): unknown {
  return botOf(game, level).choose(sight, seededRng(seed), iterations);
}
