import { type Bot, searchBot } from '../engine/bot.ts';
import type { Game, Types } from '../engine/game.ts';
import { Refusal } from '../engine/refusal.ts';
import { listed } from '../engine/words.ts';
import { randomBot } from './random.ts';

export function levelsOf(game: Game): string[] {
  return ['random', ...Object.keys(game.bots)];
}

/** `iterations` replaces the budget of a bot that searches. */
export function botOf<T extends Types>(game: Game<T>, level: string, iterations?: number): Bot<T> {
  if (level === 'random') return randomBot(game);
  const bot = Object.hasOwn(game.bots, level) ? game.bots[level] : undefined;
  if (bot?.iterations && iterations) return searchBot<T>(iterations, (bot as Bot<T>).choose);
  if (bot) return bot as Bot<T>;
  throw new Refusal('malformed', `${game.title} has no "${level}" bot. Choose ${listed(levelsOf(game), 'or')}.`);
}

export function searches(game: Game, level: string): boolean {
  return game.bots[level]?.iterations !== undefined;
}
