import type { Range } from '../engine/statistics.ts';
import { formatNumber, sampleOf } from './findings.ts';
import { meanInterval } from './interval.ts';
import type { Run } from './simulate.ts';
import { type Summary, summarise } from './summary.ts';
import { tabulate } from './tabulate.ts';
import { sumOf } from './totals.ts';

/** How a level did, against the bot that it replaced in the same place and on the same seed. */
export interface ChallengeResult extends Pick<Summary, 'games' | 'unfinished' | 'stats'> {
  bot: string;
  result: number;
  usualResult: number;
  gain: number;
  /** Of the gain, at 95%. */
  interval: Range;
  /** What became of the whole table, such as how often it beat a crisis. */
  table: { label: string; value: number; usualValue: number } | null;
}

/** The first run is the games that nobody challenged. */
export function challengeResults([usual, ...runs]: readonly Run[]): ChallengeResult[] {
  return runs.map((run) => {
    const { games, unfinished, stats } = summarise(run);
    const mean = (key: 'result' | 'usual' | 'squaredGain'): number =>
      sumOf(run.totals.challenge, key) / Math.max(1, games);
    const gain = mean('result') - mean('usual');
    const [before, after] = [usual && commonGoalOf(usual), commonGoalOf(run)];
    return {
      bot: run.challenger ?? '',
      games,
      unfinished,
      result: mean('result'),
      usualResult: mean('usual'),
      gain,
      interval: meanInterval(gain, mean('squaredGain'), games),
      table: before && after ? { ...after, usualValue: before.value } : null,
      stats,
    };
  });
}

/** A table for a terminal, with a row for each challenger. */
export function describeChallenges(results: readonly ChallengeResult[]): string {
  const rate = (value: number): string => formatNumber('rates', value);
  const points = (value: number): string => `${value > 0 ? '+' : ''}${(100 * value).toFixed(1)}`;
  const goal = results[0]?.table;
  const lines = tabulate([
    ['Challenger', 'Games', 'Result', 'Usual', 'Gain in points', '95% interval', ...(goal ? [goal.label] : [])],
    ...results.map(({ bot, games, result, usualResult, gain, interval, table }) => [
      ...[bot, String(games), rate(result), rate(usualResult), points(gain), interval.map(points).join(' to ')],
      ...(table ? [rate(table.value)] : []),
    ]),
  ]);
  const unfinished = results.filter((result) => result.unfinished > 0);
  return [
    ...lines,
    ...(goal ? ['', `${goal.label} with no challenger: ${rate(goal.usualValue)}`] : []),
    ...unfinished.map(({ bot, unfinished: games }) => `! Games that ${bot} left unfinished: ${games}`),
  ].join('\n');
}

function commonGoalOf(run: Run): { label: string; value: number } | undefined {
  const goal = run.ruleset.game.commonGoal?.(sampleOf(run), run.ruleset.content);
  return goal && { label: goal.label, value: goal.total / Math.max(1, goal.of) };
}
