import { plural } from '../engine/words.ts';
import type { Summary } from './simulate.ts';
import type { Stats } from './totals.ts';

/** A summary as lines for a terminal. */
export function describeSummary(title: string, summary: Summary): string {
  const { games, unfinished, moves, seconds, medianRounds, seats, stats } = summary;
  return [
    `${title}: ${plural(games, 'game')} and ${plural(moves, 'move')} in ${seconds.toFixed(2)} s`,
    `Median length ${plural(medianRounds, 'round')}, ${unfinished} unfinished`,
    '',
    'Seat  Bot        Win rate',
    ...seats.map(
      ({ bot, winRate }, seat) =>
        `${String(seat).padEnd(6)}${bot.padEnd(11)}${(winRate * 100).toFixed(1).padStart(7)}%`,
    ),
    '',
    ...describeStats(stats, ''),
  ].join('\n');
}

function describeStats(stats: Stats, indent: string): string[] {
  return Object.entries(stats).flatMap(([key, value]) =>
    typeof value === 'number'
      ? [`${`${indent}${key}`.padEnd(40)} ${Number(value.toFixed(2))}`]
      : [`${indent}${key}`, ...describeStats(value, `${indent}  `)],
  );
}
