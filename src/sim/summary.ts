import { count } from '../engine/lists.ts';
import type { Range } from '../engine/statistics.ts';
import { wilson } from './interval.ts';
import type { Run } from './simulate.ts';
import { medianRounds, type Stats, statsOf, sumOf } from './totals.ts';

interface Standing {
  bot: string;
  winRate: number;
  /** At 95%. */
  interval: Range;
}

/** What `--json` prints. */
export interface Summary {
  game: string;
  games: number;
  unfinished: number;
  moves: number;
  seconds: number;
  medianRounds: number;
  seats: Standing[];
  /** The mean over the seats that each level played. */
  levels: (Standing & { moves: number })[];
  stats: Stats;
}

export function summarise(run: Run): Summary {
  const { ruleset, bots, rotate, totals, seconds } = run;
  const { games, unfinished, moves } = totals;
  const levels = [...new Set(bots)];
  const standing = (bot: string, wins: number): Standing => ({
    bot,
    winRate: games === 0 ? 0 : wins / games,
    interval: wilson(wins, games),
  });
  return {
    game: ruleset.game.id,
    games,
    unfinished,
    moves,
    seconds,
    medianRounds: medianRounds(totals),
    seats: bots.map((bot, seat) => standing(rotate ? levels.join('/') : bot, sumOf(totals.shares, seat))),
    levels: levels.map((level) => ({
      ...standing(level, sumOf(totals.levelShares, level) / count(bots, (bot) => bot === level)),
      moves: sumOf(totals.levelMoves, level),
    })),
    stats: statsOf(totals),
  };
}
