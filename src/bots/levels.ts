import { type Bot, searchBot } from '../engine/bot.ts';
import type { Game, Types } from '../engine/game.ts';
import { Refusal } from '../engine/refusal.ts';
import { listed } from '../engine/words.ts';
import { randomBot } from './random.ts';

export function levelsOf(game: Game): string[] {
  return ['random', ...Object.keys(game.bots)];
}

/** The levels that may take a seat among people. */
export function tableLevelsOf(game: Game): string[] {
  return levelsOf(game).filter((level) => !game.bots[level]?.labOnly);
}

export function requireLevel(game: Game, level: string, levels = levelsOf(game)): void {
  if (levels.includes(level)) return;
  throw new Refusal('malformed', `${game.title} has no "${level}" bot. Choose ${listed(levels, 'or')}.`);
}

/** `iterations` replaces the budget of a bot that searches. */
export function botOf<T extends Types>(game: Game<T>, level: string, iterations?: number): Bot<T> {
  requireLevel(game, level);
  const bot = (game.bots[level] as Bot<T> | undefined) ?? randomBot(game);
  return bot.iterations && iterations ? { ...bot, ...searchBot<T>(iterations, bot.choose) } : bot;
}

export function searches(game: Game, level: string): boolean {
  return game.bots[level]?.iterations !== undefined;
}
