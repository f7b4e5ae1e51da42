import { at, sum } from '../engine/lists.ts';
import type { Exhibit, Figure } from '../engine/statistics.ts';
import { listed } from '../engine/words.ts';
import {
  type Comparison,
  compare,
  extentOf,
  type Findings,
  flagsOf,
  formatInterval,
  formatSetting,
  formatValue,
  isUnfair,
  verdictOf,
} from './findings.ts';

/** A terminal lists the hottest cells of a map, and the report draws them all. */
const CELLS_LISTED = 6;

/** A simulation as a table for a terminal, with a column for each value of a sweep. */
export function describe(all: readonly Findings[]): string {
  const sections = compare(all).map((comparison) => rowsOf(comparison, all));
  const cells = sections.flat().filter((row) => row.length > 1);
  const widths = at(cells, 0).map((_, column) => Math.max(...cells.map((row) => at(row, column).length)));
  const line = (row: string[]): string =>
    row
      .map((cell, column) => cell.padEnd(at(widths, column)))
      .join('  ')
      .trimEnd();
  const swept = Object.keys(at(all, 0).settings);
  return [
    `${at(all, 0).run.ruleset.game.title}: ${extentOf(all)}`,
    'Rates show their 95% interval.',
    ...(swept.length > 0 ? [`The columns compare ${listed(swept)}.`] : []),
    ...sections.flatMap((rows) => ['', ...rows.map(line)]),
    '',
    verdictOf(all),
    ...flagsOf(all).map((flag) => `  ! ${flag}`),
  ].join('\n');
}

function rowsOf({ exhibit, rows }: Comparison, all: readonly Findings[]): string[][] {
  const heat = ({ figures }: Comparison['rows'][number]): number => sum(figures.map((figure) => figure?.total ?? 0));
  const isMap = exhibit.type === 'map';
  const shown = isMap ? rows.toSorted((a, b) => heat(b) - heat(a)).slice(0, CELLS_LISTED) : rows;
  const title = isMap ? `${exhibit.title} (top ${CELLS_LISTED})` : exhibit.title;
  const headings = all.map(({ settings }) => Object.values(settings).map(formatSetting).join(', ').padStart(6));
  return [
    all.length > 1 ? [title, ...headings] : [title],
    ...shown.map(({ label, figures }) => [`  ${label}`, ...figures.map((figure) => cellOf(exhibit, figure))]),
  ];
}

function cellOf(exhibit: Exhibit, figure: Figure | undefined): string {
  if (!figure) return '–'.padStart(6);
  const interval = formatInterval(exhibit, figure);
  const mark = isUnfair(exhibit, figure) ? ' !' : '';
  return `${formatValue(exhibit, figure).padStart(6)}${interval && ` (${interval})`}${mark}`;
}
