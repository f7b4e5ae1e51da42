import { at, sum } from '../engine/lists.ts';
import { type Exhibit, evenShare, type Figure, type Range, type Sample } from '../engine/statistics.ts';
import { capitalised, plural } from '../engine/words.ts';
import { wilson } from './interval.ts';
import type { Run } from './simulate.ts';
import { summarise } from './summary.ts';
import { entriesOf, quantileRounds, sumOf } from './totals.ts';

export const LENGTH_TITLE = 'Length in rounds';

/** An average has no interval, so it is judged only on this many games or more. */
const FEWEST_TO_JUDGE = 100;
/** How far a team's share of its objectives may lie from the mean of all teams. */
const TEAM_MARGIN = 0.15;

/** The settings that one column of a sweep changes. */
export type Variant = Record<string, unknown>;

/** A run as the terminal and the report show it. */
export interface Findings {
  settings: Variant;
  /** Those settings as they are typed. Empty outside a sweep. */
  variant: string;
  run: Run;
  exhibits: Exhibit[];
  /** What looks unbalanced, in sentences. */
  flags: string[];
}

export function findingsOf(run: Run, settings: Variant = {}): Findings {
  const { ruleset, totals } = run;
  const sample = sampleOf(run);
  const { games } = sample;
  const endings = entriesOf(totals.endings).map(([ending, total]) => ({
    label: capitalised(ending.replaceAll('-', ' ')),
    total,
    of: games,
  }));
  const exhibits: Exhibit[] = [
    ...standings(run),
    lengths(run),
    { type: 'rates', title: 'How games end', figures: endings },
    ...(ruleset.game.exhibits?.(sample, ruleset.content) ?? []),
  ];
  const flags = exhibits.flatMap((exhibit) =>
    exhibit.figures.flatMap((figure) => (isUnfair(exhibit, figure) ? complaint(exhibit, figure) : [])),
  );
  if (totals.unfinished > 0) flags.unshift(`${plural(totals.unfinished, 'game')} did not finish.`);
  const variant = Object.entries(settings).map(([key, value]) => `${key}=${formatSetting(value)}`);
  return { settings, variant: variant.join(', '), run, exhibits, flags };
}

export function sampleOf({ ruleset, totals }: Run): Sample {
  const counted = entriesOf(totals.counts).map(([key]) => key);
  return {
    games: totals.games - totals.unfinished,
    players: ruleset.config.players,
    medianRounds: quantileRounds(totals, 0.5),
    count: (key) => sumOf(totals.counts, key),
    keys: (parent) => counted.flatMap((key) => (key.startsWith(`${parent}.`) ? key.slice(parent.length + 1) : [])),
  };
}

export function formatSetting(value: unknown): string {
  return typeof value === 'string' ? value : JSON.stringify(value);
}

/** Whether a figure lies outside its fair range: for a rate, with the whole of its interval. */
export function isUnfair({ type }: Exhibit, { total, of, fair }: Figure): boolean {
  if (!fair || (type !== 'rates' && of < FEWEST_TO_JUDGE)) return false;
  const [low, high] = type === 'rates' ? wilson(total, of) : [total / of, total / of];
  return high < fair[0] || low > fair[1];
}

export function formatValue({ type }: Exhibit, { total, of }: Figure): string {
  return of === 0 ? '–' : formatNumber(type, total / of);
}

export function formatInterval({ type }: Exhibit, { total, of }: Figure): string {
  if (type !== 'rates' || of === 0) return '';
  return wilson(total, of)
    .map((end) => (end * 100).toFixed(1))
    .join('–');
}

export function formatNumber(type: Exhibit['type'], value: number): string {
  if (type === 'rates') return `${(value * 100).toFixed(1)}%`;
  return Math.abs(value) < 100 ? String(Number(value.toPrecision(3))) : Math.round(value).toLocaleString('en-GB');
}

function complaint(exhibit: Exhibit, figure: Figure): string {
  const [low, high] = figure.fair as Range;
  const isLow = figure.total / figure.of < low;
  const limit = `${isLow ? 'at least' : 'at most'} ${formatNumber(exhibit.type, isLow ? low : high)}`;
  return `${exhibit.title}: ${figure.label} has ${formatValue(exhibit, figure)}, and should have ${limit}.`;
}

/** Seats are held to an even share only where the bots are evenly spread and one win is divided among them. */
function standings(run: Run): Exhibit[] {
  const { seats, levels, games, unfinished } = summarise(run);
  const { places } = run.ruleset;
  const evenlySpread = run.rotate || levels.length === 1;
  const figure = (label: string, rate: number, fair?: Range): Figure => ({
    label,
    total: rate * games,
    of: games,
    fair: evenlySpread ? fair : undefined,
  });
  const rates = seats.map(({ winRate }) => winRate);
  const byLevel = levels.map(({ bot, winRate }) => figure(bot, winRate));
  const bots: Exhibit[] = levels.length > 1 ? [{ type: 'rates', title: 'Win rate by bot', figures: byLevel }] : [];

  const teams = new Map(places.flatMap(({ team }, seat) => (team ? [[team.name, at(rates, seat)]] : [])));
  if (teams.size > 0) {
    const mean = sum([...teams.values()]) / teams.size;
    const figures = [...teams].map(([name, rate]) => figure(name, rate, [mean - TEAM_MARGIN, mean + TEAM_MARGIN]));
    return [{ type: 'rates', title: 'Share of objectives by team', figures }, ...bots];
  }
  const divided = Math.abs(sum(rates) * games - (games - unfinished)) < 0.01;
  const figures = seats.map(({ bot, winRate }, seat) => {
    const label = `${at(places, seat).role ?? `Seat ${seat}`} (${bot})`;
    return figure(label, winRate, divided ? evenShare(seats.length) : undefined);
  });
  return [{ type: 'rates', title: 'Win rate by seat', figures }, ...bots];
}

function lengths({ totals }: Run): Exhibit {
  const spread = { Shortest: 0, 'Lower quartile': 0.25, Median: 0.5, 'Upper quartile': 0.75, Longest: 1 };
  const quantiles = totals.rounds.size > 1 ? spread : { Median: 0.5 };
  const of = Math.min(1, totals.games - totals.unfinished);
  const figures = Object.entries(quantiles).map(([label, share]) => ({
    label,
    total: quantileRounds(totals, share),
    of,
  }));
  return { type: 'averages', title: LENGTH_TITLE, figures };
}

/** One exhibit across a sweep: a row for each label, with a figure for each variant that has one. */
export interface Comparison {
  exhibit: Exhibit;
  rows: { label: string; figures: (Figure | undefined)[] }[];
}

export function compare(all: readonly Findings[]): Comparison[] {
  const byTitle = new Map(all.flatMap(({ exhibits }) => exhibits).map((exhibit) => [exhibit.title, exhibit]));
  return [...byTitle].map(([title, exhibit]) => {
    const columns = all.map(({ exhibits }): Figure[] => exhibits.find((one) => one.title === title)?.figures ?? []);
    const labels = [...new Set(columns.flat().map(({ label }) => label))];
    const rows = labels.map((label) => ({
      label,
      figures: columns.map((column) => column.find((figure) => figure.label === label)),
    }));
    return { exhibit, rows };
  });
}

/** Every flag of a simulation, each with the variant that raised it. */
export function flagsOf(all: readonly Findings[]): string[] {
  return all.flatMap(({ variant, flags }) => flags.map((flag) => (variant ? `${variant}: ${flag}` : flag)));
}

/** The heading over the flags. A small run can show only a gross imbalance, so its silence is not a pass. */
export function verdictOf(all: readonly Findings[]): string {
  if (flagsOf(all).length > 0) return 'Looks unbalanced';
  const { games, unfinished } = at(all, 0).run.totals;
  return games - unfinished < FEWEST_TO_JUDGE
    ? `Too few games to judge the balance: play ${FEWEST_TO_JUDGE} or more`
    : 'Nothing looks unbalanced';
}

/** How much was played, in a line. */
export function extentOf(all: readonly Findings[]): string {
  const { ruleset, totals, seconds } = at(all, 0).run;
  const number = (amount: number, noun: string): string =>
    plural(amount, noun).replace(/^\d+/, amount.toLocaleString('en-GB'));
  const each = all.length > 1 ? ' for each value' : '';
  const moves = number(sum(all.map(({ run }) => run.totals.moves)), 'move');
  return `${number(totals.games, 'game')}${each}, ${number(ruleset.config.players, 'player')}, ${moves} in ${seconds.toFixed(1)} s`;
}
