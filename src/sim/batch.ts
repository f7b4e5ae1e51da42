import { botOf } from '../bots/levels.ts';
import type { Bot } from '../engine/bot.ts';
import { type Edition, editionOf } from '../engine/edition.ts';
import type { Config, Game, Types } from '../engine/game.ts';
import { at, range } from '../engine/lists.ts';
import { deriveSeed } from '../engine/rng.ts';
import { BotGame } from './play.ts';
import { increase, noTotals, type Totals } from './totals.ts';

/** A simulation as plain data, which crosses to each worker once. */
export interface Plan {
  game: string;
  /** Every game is played with each of these, from the same seed. */
  variants: { config: Config; content: unknown }[];
  /** A level for each seat. */
  bots: string[];
  /** Whether the bots move along one seat from each game to the next. */
  rotate?: boolean | undefined;
  /** The iterations that a bot which searches spends on a move. */
  budget?: number | undefined;
  seed: number;
}

/** Some consecutive games of a plan. */
export interface Batch {
  first: number;
  games: number;
}

interface Lineup {
  levels: string[];
  bots: Bot<Types>[];
}

/** Each game's seed and seating come from its number alone, so it plays the same in any batch on any thread. */
export function batchPlayer(game: Game, plan: Plan): (batch: Batch) => Totals[] {
  const editions = plan.variants.map(({ config, content }) => editionOf(game, config, content));
  const lineups = range(plan.rotate ? plan.bots.length : 1).map((shift): Lineup => {
    const levels = [...plan.bots.slice(shift), ...plan.bots.slice(0, shift)];
    return { levels, bots: levels.map((level) => botOf(game, level, plan.budget)) };
  });
  return ({ first, games }) =>
    editions.map((edition) => {
      const totals = noTotals();
      for (let number = first; number < first + games; number++) {
        play(edition, at(lineups, number % lineups.length), deriveSeed(plan.seed, number), totals);
      }
      return totals;
    });
}

function play(edition: Edition, { levels, bots }: Lineup, seed: number, totals: Totals): void {
  const { playout, moves, movesBySeat } = new BotGame(edition, bots, seed).playOut();
  const outcome = playout.outcome();
  totals.games++;
  totals.moves += moves;
  for (let seat = 0; seat < levels.length; seat++) {
    const share = outcome?.shares[seat] ?? 0;
    increase(totals.shares, seat, share);
    increase(totals.levelShares, at(levels, seat), share);
    increase(totals.levelMoves, at(levels, seat), at(movesBySeat, seat));
  }
  if (!outcome) {
    totals.unfinished++;
    return;
  }
  increase(totals.rounds, outcome.rounds);
  increase(totals.endings, outcome.ending);
  const { state, content, log } = playout;
  const events = log.map(({ event }) => event);
  edition.game.tally?.({ state, content, events }, (key, amount) => increase(totals.counts, key, amount));
}
