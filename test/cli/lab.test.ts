import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { makeRuleset } from '../../src/engine/ruleset.ts';
import { simulate } from '../../src/sim/simulate.ts';
import { brink, launch } from '../support/cli.ts';
import { fixtures } from '../support/fixtures.ts';
import { tempFolder } from '../support/server.ts';

async function sim(line, ...more) {
  const { status, stdout, stderr } = await brink('sim', ...line.split(' '), ...more);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return stdout;
}

const figures = async (line) => ({ ...JSON.parse(await sim(`${line} --json`)), seconds: 0 });

test.each(fixtures)('$id has a table and a report, each with any statistics of its own', async ({ game }) => {
  const path = join(tempFolder(), 'report.html');
  const table = await sim(`${game.id} --games 2 --workers 1 --report`, path);
  const page = readFileSync(path, 'utf8');
  const titles = [...page.matchAll(/<section><h2>(.+?)<\/h2>/g)].map(([, title]) => title);
  expect(titles).toEqual(expect.arrayContaining(['Length in rounds', 'How games end']));
  expect(titles.at(-1) !== 'How games end').toBe(game.exhibits !== undefined);
  for (const title of titles) expect(table).toContain(title);
  expect(table).toMatch(/\d\.\d% \(\d+\.\d–\d+\.\d\)/);
  expect(table + page).not.toMatch(/NaN|undefined|\[object/);
  expect(page).not.toMatch(/<script|https?:|src=/);
});

test('each value of a sweep gets the figures that it gets alone', async () => {
  const line = 'global-crisis --games 30 --seed s --workers';
  const [{ sweep, ...top }, ...alone] = await Promise.all([
    figures(`${line} 2 --set spyFlips=1 --sweep nukePoints=0,900`),
    ...[0, 900].map((points) => figures(`${line} 1 --set spyFlips=1 --set nukePoints=${points}`)),
  ]);
  expect(top).toEqual(alone[0]);
  expect(sweep.key).toBe('nukePoints');
  expect(sweep.runs.map((run) => ({ ...run, seconds: 0 }))).toEqual(
    [0, 900].map((value, i) => ({ value, settings: { nukePoints: value }, ...alone[i] })),
  );
  expect(alone[0].stats.winningPoints.nukes).toBe(0);
  expect(alone[1].stats.winningPoints.nukes).toBeGreaterThan(0);
});

test('keys swept together change in step, so a deck can trade one card for another', async () => {
  const swap = '--sweep citizens.demagogue.count=10,18 --sweep citizens.sentinel.count=8,0';
  const { sweep } = await figures(`empyrion --games 3 --workers 1 ${swap}`);
  expect(sweep.runs.map(({ stats }) => stats.citizens.sentinel > 0)).toEqual([true, false]);
});

test('with the seats rotated, a better bot wins from both', async () => {
  const { seats, levels } = await figures('empyrion --games 40 --bots standard,random --rotate --workers 1');
  expect(levels.map(({ bot }) => bot)).toEqual(['standard', 'random']);
  expect(levels[0].interval[0]).toBeGreaterThan(0.7);
  for (const { winRate } of seats) expect(Math.abs(winRate - 0.5)).toBeLessThan(0.15);
});

test('a strong bot’s games follow the seed and the budget, on any number of workers', async () => {
  const run = (flags) => figures(`partnerships --games 8 --bots strong ${flags}`);
  const [one, two, poorer] = await Promise.all(
    ['--budget 60 --workers 1', '--budget 60 --workers 2', '--budget 5 --workers 1'].map(run),
  );
  expect(two).toEqual(one);
  expect(poorer).not.toEqual(one);
});

test.each([
  ['global-crisis --set nukePoint=1', 2, 'The nearest is nukePoints.'],
  ['global-crisis --set spyFlips=9', 2, 'the nearest valid value is 3'],
  ['global-crisis --set firstPlayer=randon', 2, 'the nearest valid value is random'],
  ['increill --sweep lethality=member,parti', 2, 'the nearest valid value is party'],
  ['empyrion --set citizens.trator.count=4', 2, 'The nearest is citizens.traitor.count.'],
  ['partnerships --sweep memory=on', 2, '2 to 12 values'],
  ['partnerships --sweep memory=on,off --sweep turnSeconds=0,30,60', 2, 'as many values'],
  ['partnerships --sweep memory=on,off --sweep memory=off,on', 2, 'memory is already swept'],
  ['partnerships --games 1000000000 --report nowhere/report.html', 1, 'there is no such folder'],
])('`brink sim %s` is refused', async (line, status, message) => {
  expect(await brink('sim', ...line.split(' '))).toEqual({
    status,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});

test.each([1, 2])('an interrupted simulation on %i workers keeps the games that it has played', async (workers) => {
  const { game } = fixtures.find(({ id }) => id === 'partnerships');
  const interruption = new AbortController();
  const [{ totals }] = await simulate({
    rulesets: [makeRuleset(game)],
    bots: ['random'],
    games: 1e9,
    seed: '1',
    workers,
    workerModule: new URL('../../dist/cli/sim-worker.js', import.meta.url),
    signal: interruption.signal,
    onProgress: (played) => played >= 100 && interruption.abort(),
  });
  expect(totals.games).toBeGreaterThanOrEqual(100);
  expect(totals.games).toBeLessThan(1000);
});

test('an interruption does not wait for a long search', async () => {
  const { game } = fixtures.find(({ id }) => id === 'global-crisis');
  const [{ totals }] = await simulate({
    rulesets: [makeRuleset(game)],
    bots: ['strong'],
    budget: 1_000_000,
    games: 1,
    seed: '1',
    workers: 1,
    workerModule: new URL('../../dist/cli/sim-worker.js', import.meta.url),
    signal: AbortSignal.timeout(1000),
  });
  expect(totals.games).toBe(0);
});

test('Ctrl-C prints the figures so far', async () => {
  // The program says when it is listening for the signal, so that the test need not guess.
  const tell = "process.on('newListener',(name)=>name==='SIGINT'&&setImmediate(()=>console.error('ready')))";
  const env = { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(tell)}` };
  const { child, kill } = launch(['sim', 'partnerships', '--games', '1000000000', '--workers', '1', '--json'], env);
  await once(child.stderr, 'data');
  const { status, stdout, stderr } = await kill('SIGINT');
  const { games, seats } = JSON.parse(stdout);
  expect([status, seats.length, games > 0]).toEqual([130, 2, true]);
  expect(stderr).toContain(`Interrupted after ${games} of 1000000000 games.`);
});

test('a challenger takes each seat in turn, and is compared with the bot that it replaced on the same seeds', async () => {
  const line = 'empyrion --players 2 --games 20 --challengers standard,random --workers';
  const { challengers } = await figures(`${line} 1`);
  const [same, worse] = challengers;
  expect(same).toMatchObject({ bot: 'standard', games: 20, gain: 0, interval: [0, 0], table: null });
  expect(worse).toMatchObject({ bot: 'random', usualResult: same.result });
  expect(worse.gain).toBeCloseTo(worse.result - worse.usualResult);
  expect(worse.interval[1]).toBeLessThan(0);
  expect((await figures(`${line} 2`)).challengers).toEqual(challengers);
});

test('a challenge in a game with a common goal says how often that was reached', async () => {
  const table = await sim('crisis-unknown --people 3 --minutes 60 --games 2 --workers 1 --challengers idle');
  expect(table).toMatch(/Gain in points +95% interval +Crisis beaten\n +idle +2 /);
  expect(table).toMatch(/Crisis beaten with no challenger: (0|50|100)\.0%/);
});

test.each([
  ['empyrion --challengers liar', 'Empyrion has no "liar" bot'],
  ['empyrion --challengers random --sweep handLimit=5,6', '--challengers is for one plan or table'],
])('sim %s is refused', async (line, reason) => {
  const { status, stderr } = await brink('sim', ...line.split(' '));
  expect(status).toBe(2);
  expect(stderr).toContain(reason);
});
