import { at, must } from '../engine/lists.ts';
import type { PlanRequest } from '../engine/plan.ts';
import { outlineOf, plannerOf } from '../engine/planning.ts';
import type { Range } from '../engine/statistics.ts';
import { percent, plural } from '../engine/words.ts';
import { formatNumber, sampleOf } from './findings.ts';
import type { Run } from './simulate.ts';
import { type Summary, summarise } from './summary.ts';
import { tabulate } from './tabulate.ts';

/** How the games of one plan came out. */
export interface PlanResult extends Pick<Summary, 'games' | 'unfinished' | 'stats'> {
  people: number;
  minutes: number;
  rounds: number;
  /** A value is null when there were too few games to judge it. */
  targets: { label: string; value: number | null; fair: Range | undefined; met: boolean }[];
}

export function resultOf({ people, minutes }: PlanRequest, run: Run): PlanResult {
  const { game, content, config } = run.ruleset;
  const { games, unfinished, stats } = summarise(run);
  const figures = [
    { label: 'Finished', total: games - unfinished, of: games, fair: [1, 1] satisfies Range },
    ...plannerOf(game).targets(sampleOf(run), content, must(config.cast)),
  ];
  const targets = figures.map(({ label, total, of, fair }) => {
    const value = of === 0 ? null : total / of;
    return { label, value, fair, met: value !== null && (!fair || (value >= fair[0] && value <= fair[1])) };
  });
  return { people, minutes, rounds: must(outlineOf(run.ruleset)).rounds, games, unfinished, targets, stats };
}

/** A table for a terminal, with a row for each plan. */
export function describePlans(results: readonly PlanResult[]): string {
  const { targets } = at(results, 0);
  const rows = [
    ['People', 'Minutes', 'Rounds', 'Games', ...targets.map(({ label }) => `${label}  `)],
    ['', '', '', '', ...targets.map(({ fair = [] }) => `${[...new Set(fair.map(percent))].join('–')}  `)],
    ...results.map(({ people, minutes, rounds, games, targets: own }) => [
      ...[people, minutes, rounds, games].map(String),
      ...own.map(
        ({ value, met }) => `${value === null ? 'too few' : formatNumber('rates', value)}${met ? '  ' : ' !'}`,
      ),
    ]),
  ];
  const missed = results.flatMap((result) => result.targets).filter(({ met }) => !met).length;
  const verdict =
    missed === 0 ? 'Every plan meets every target.' : `${plural(missed, 'target')} missed or not judged, marked with !`;
  return [...tabulate(rows), '', verdict].join('\n');
}
