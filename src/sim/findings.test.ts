import { expect, test } from 'vitest';
import { describe } from './describe.ts';
import { findingsOf } from './findings.ts';
import { wilson } from './interval.ts';
import { ProgressBar } from './progress.ts';
import { report } from './report/page.ts';
import { summarise } from './summary.ts';
import { increase, noTotals } from './totals.ts';

/** A made-up run in which each seat has these wins. */
function runOf(wins, { games = wins[0] + wins[1], bots = ['standard', 'standard'], exhibits, places = [{}, {}] } = {}) {
  const totals = { ...noTotals(), games };
  for (const [seat, won] of wins.entries()) {
    increase(totals.shares, seat, won);
    increase(totals.levelShares, bots[seat], won);
  }
  increase(totals.rounds, 7, games);
  increase(totals.endings, 'flag', games);
  const game = { id: 'race', title: 'Race', exhibits: exhibits && (() => exhibits) };
  return { ruleset: { game, config: { players: wins.length }, places }, bots, rotate: false, totals, seconds: 1 };
}

const flags = (...run) => findingsOf(runOf(...run)).flags;

test.each([
  [50, 100, 0.4038, 0.5962],
  [0, 10, 0, 0.2775],
  [10, 10, 0.7225, 1],
  [0, 0, 0, 1],
])('%i of %i has Wilson’s interval', (wins, games, low, high) => {
  expect(wilson(wins, games)).toEqual([expect.closeTo(low, 3), expect.closeTo(high, 3)]);
});

test('a level’s win rate is the mean over its seats', () => {
  const run = runOf([20, 50, 30], { games: 100, bots: ['random', 'strong', 'random'], places: [{}, {}, {}] });
  expect(summarise(run).levels).toMatchObject([
    { bot: 'random', winRate: 0.25 },
    { bot: 'strong', winRate: 0.5 },
  ]);
});

test('a seat is flagged only when its whole interval is far from an even share, and the bots are alike', () => {
  expect(flags([700, 300])).toEqual([
    'Win rate by seat: Seat 0 (standard) has 70.0%, and should have at most 55.0%.',
    'Win rate by seat: Seat 1 (standard) has 30.0%, and should have at least 45.0%.',
  ]);
  expect(flags([7, 3])).toEqual([]);
  expect(flags([5300, 4700])).toEqual([]);
  expect(flags([700, 300], { bots: ['strong', 'random'] })).toEqual([]);
  expect(flags([900, 900], { games: 1000 })).toEqual([]);
});

test('at a larger table too, a seat may be five points from an even share', () => {
  const table = { games: 100_000, bots: Array(4).fill('standard'), places: Array(4).fill({}) };
  expect(flags([29_500, 25_000, 25_000, 20_500], table)).toEqual([]);
  expect(flags([30_500, 25_000, 25_000, 19_500], table)).toHaveLength(2);
});

test('seats in teams are shown by team, and one far from the mean is flagged', () => {
  const places = ['Red', 'Red', 'Blue', 'Green'].map((name) => ({ team: { id: name, name } }));
  const { exhibits, flags } = findingsOf(
    runOf([200, 200, 550, 600], { games: 1000, bots: Array(4).fill('a'), places }),
  );
  expect(exhibits[0].figures.map(({ label }) => label)).toEqual(['Red', 'Blue', 'Green']);
  expect(flags).toEqual(['Share of objectives by team: Red has 20.0%, and should have at least 30.0%.']);
});

test('an average is judged only on enough games', () => {
  const exhibits = (of) => [
    { type: 'averages', title: 'Stops', figures: [{ label: 'Pit', total: 0, of, fair: [1, 2] }] },
  ];
  expect(flags([50, 50], { exhibits: exhibits(100) })).toEqual(['Stops: Pit has 0, and should have at least 1.']);
  expect(flags([5, 5], { exhibits: exhibits(10) })).toEqual([]);
});

test('a small run that raises no flag is not called balanced', () => {
  expect(describe([findingsOf(runOf([5, 5]))])).toMatch(/Too few games to judge the balance: play 100 or more$/);
  expect(describe([findingsOf(runOf([50, 50]))])).toMatch(/Nothing looks unbalanced$/);
});

test('a sweep has a column for each value, and each flag names its value', () => {
  const text = describe([findingsOf(runOf([50, 50]), { laps: 1 }), findingsOf(runOf([700, 300]), { laps: 2 })]);
  expect(text).toMatch(
    /Win rate by seat +1 +2\n +Seat 0 \(standard\) +50\.0% \(40\.4–59\.6\) +70\.0% \(67\.1–72\.8\) !/,
  );
  expect(text).toContain('The columns compare laps.');
  expect(text).toContain('! laps=2: Win rate by seat: Seat 0');
});

test('a name from a scenario stays text in the report', () => {
  const label = '<script>"x"</script>';
  const figures = [{ label, total: 0, of: 100, fair: [1, 2], x: 0, y: 0 }];
  const exhibits = ['averages', 'map'].map((type) => ({ type, title: `${type} ${label}`, figures }));
  const page = report([findingsOf(runOf([50, 50], { exhibits }), { label })], label);
  expect(page).not.toMatch(/<script|"x"|NaN/);
  expect(page).toContain('&#60;script&#62;');
});

test('a simulation that was stopped before its first game still prints', () => {
  const run = { ...runOf([0, 0]), totals: noTotals() };
  expect(describe([findingsOf(run)]) + report([findingsOf(run)], '')).not.toMatch(/NaN|undefined|Infinity/);
  expect(summarise(run).seats[0]).toMatchObject({ winRate: 0, interval: [0, 1] });
});

test.each([
  [true, /███████░+ 25 of 100, 30 s left$/],
  [false, /^$/],
])('the progress bar is drawn on a terminal alone: %s', (isTTY, expected) => {
  let [written, now] = ['', 0];
  const bar = new ProgressBar({ isTTY, write: (text) => (written += text) }, 100, () => now);
  now = 2000;
  bar.show(0);
  now = 12_000;
  bar.show(25);
  expect(written).toMatch(expected);
});
