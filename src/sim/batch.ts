import { botOf } from '../bots/levels.ts';
import type { Bot } from '../engine/bot.ts';
import type { Config, Game, Types } from '../engine/game.ts';
import { at, range } from '../engine/lists.ts';
import { deriveSeed } from '../engine/rng.ts';
import { type Ruleset, rulesetOf } from '../engine/ruleset.ts';
import { Challenger, resultOfSides } from './challenge.ts';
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
  /** Each game is played again with each of these levels in the place of one side. */
  challengers?: string[] | undefined;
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

interface Fixture {
  ruleset: Ruleset;
  lineup: Lineup;
  seed: number;
}

/**
 * Each game's seed and seating come from its number alone, so it plays the same in any batch on any thread. There are
 * totals for each variant, and after each for its challengers.
 */
export function batchPlayer(game: Game, spec: SimulationSpec): (batch: Batch) => Totals[] {
  const rulesets = spec.variants.map(({ config, content }) => rulesetOf(game, config, content));
  const lineups = range(spec.rotate ? spec.bots.length : 1).map((shift): Lineup => {
    const levels = [...spec.bots.slice(shift), ...spec.bots.slice(0, shift)];
    return { levels, bots: levels.map((level) => botOf(game, level, spec.budget)) };
  });
  return ({ first, games }) =>
    rulesets.flatMap((ruleset) => {
      const totals = noTotals();
      const challenges = (spec.challengers ?? []).map((level) => ({
        challenger: new Challenger(ruleset, level, spec.budget),
        totals: noTotals(),
      }));
      for (let number = first; number < first + games; number++) {
        const game = { ruleset, lineup: at(lineups, number % lineups.length), seed: deriveSeed(spec.seed, number) };
        const shares = play(game, totals);
        for (const one of challenges) challenge(game, one.challenger, number, shares, one.totals);
      }
      return [totals, ...challenges.map((one) => one.totals)];
    });
}

function challenge(
  game: Fixture,
  challenger: Challenger,
  number: number,
  usual: readonly number[],
  totals: Totals,
): void {
  const { sides, bot } = challenger.turnIn(number);
  const seats = sides.flat();
  const lineup = {
    levels: game.lineup.levels.map((level, seat) => (seats.includes(seat) ? challenger.level : level)),
    bots: game.lineup.bots.map((other, seat) => (seats.includes(seat) ? bot : other)),
  };
  const [before, after] = [resultOfSides(sides, usual), resultOfSides(sides, play({ ...game, lineup }, totals))];
  increase(totals.challenge, 'usual', before);
  increase(totals.challenge, 'result', after);
  increase(totals.challenge, 'squaredGain', (after - before) ** 2);
}

/** Returns each seat's result, or none if the game was given up. */
function play({ ruleset, lineup: { levels, bots }, seed }: Fixture, totals: Totals): readonly number[] {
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
    return [];
  }
  increase(totals.rounds, outcome.rounds);
  increase(totals.endings, outcome.ending);
  const { state, content, log } = playout;
  const events = log.map(({ event }) => event);
  ruleset.game.tally?.({ state, content, events }, (key, amount) => increase(totals.counts, key, amount));
  return outcome.shares;
}
