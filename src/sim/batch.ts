import { botOf } from '../bots/levels.ts';
import type { Bot } from '../engine/bot.ts';
import type { Config, Game, Types } from '../engine/game.ts';
import { at, range } from '../engine/lists.ts';
import { deriveSeed } from '../engine/rng.ts';
import { type Ruleset, rulesetOf } from '../engine/ruleset.ts';
import { BotGame } from './play.ts';
import { increase, noTotals, type Totals } from './totals.ts';

/** A simulation as plain data, which crosses to each worker once. */
export interface SimulationSpec {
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
export function batchPlayer(game: Game, spec: SimulationSpec): (batch: Batch) => Totals[] {
  const rulesets = spec.variants.map(({ config, content }) => rulesetOf(game, config, content));
  const lineups = range(spec.rotate ? spec.bots.length : 1).map((shift): Lineup => {
    const levels = [...spec.bots.slice(shift), ...spec.bots.slice(0, shift)];
    return { levels, bots: levels.map((level) => botOf(game, level, spec.budget)) };
  });
  return ({ first, games }) =>
    rulesets.map((ruleset) => {
      const totals = noTotals();
      for (let number = first; number < first + games; number++) {
        play(ruleset, at(lineups, number % lineups.length), deriveSeed(spec.seed, number), totals);
      }
      return totals;
    });
}

function play(ruleset: Ruleset, { levels, bots }: Lineup, seed: number, totals: Totals): void {
  const { playout, moves, movesBySeat } = new BotGame(ruleset, bots, seed).playOut();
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
  ruleset.game.tally?.({ state, content, events }, (key, amount) => increase(totals.counts, key, amount));
}
