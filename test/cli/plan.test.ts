import { expect, test } from 'vitest';
import { MOST_PEOPLE } from '../../src/games/crisis-unknown/plan/cast.ts';
import { brink, expectFailure } from '../support/cli.ts';

const run = (line) => brink(...line.split(' '));
const json = async (line) => JSON.parse((await run(`${line} --json`)).stdout);

test.each([
  [1, 45],
  [9, 180],
  [19, 75],
  [64, 240],
  [80, 300],
])('the plan for %i people and %i minutes has an entry for each person, and fits', async (people, minutes) => {
  const plan = await json(`plan crisis-unknown --people ${people} --minutes ${minutes}`);
  const entry = { team: expect.any(String), roles: expect.arrayContaining([expect.any(String)]) };
  expect(plan.cast).toEqual(Array(people).fill(entry));
  expect(plan.minutes).toBeGreaterThanOrEqual(0.8 * minutes);
  expect(plan.minutes).toBeLessThanOrEqual(minutes);
  expect(plan.timetable.filter(({ name }) => name.endsWith('Play'))).toHaveLength(plan.rounds);
});

test('a plan is told in words, with what its host adjusted', async () => {
  const { stdout } = await run('plan crisis-unknown --people 5 --minutes 120 --rounds 3 --press 1');
  expect(stdout).toMatch(/^Crisis: Unknown for 5 people: 3 rounds/);
  for (const words of ['Autopilot', 'Reporter', '0:00  Briefing', 'Epilogue', 'Variants'])
    expect(stdout).toContain(words);
  expect((await run('plan crisis-unknown --people 56 --minutes 200')).stdout).toContain('This is the rulebook’s game.');
});

test('the lab plays the plan that is shown', async () => {
  const group = 'crisis-unknown --people 9 --minutes 60';
  const [plan, played] = [await json(`plan ${group}`), await json(`sim ${group} --games 1 --workers 1`)];
  expect(played).toMatchObject({ games: 1, unfinished: 0, medianRounds: plan.rounds });
  const teams = [...plan.cast.map(({ team }) => team), ...plan.autopilots];
  expect(Object.keys(played.stats.completion).sort()).toEqual(teams.sort());
});

test('the lab compares several plans in one table', async () => {
  const { stdout } = await run('sim crisis-unknown --people 3,14 --minutes 45,60 --games 1 --workers 1');
  const [head, , ...rows] = stdout.split('\n');
  expect(head).toMatch(/Finished +Crisis beaten +Widest gap from the mean +Objectives never met/);
  expect(rows.slice(0, 4).map((row) => row.trim().split(/ +/, 5).join(' '))).toEqual([
    '3 45 3 1 100.0%',
    '3 60 3 1 100.0%',
    '14 45 3 1 100.0%',
    '14 60 3 1 100.0%',
  ]);
  // One game is won or lost, so neither is within 35% to 70%, and no objective can be judged.
  for (const row of rows.slice(0, 4)) expect(row).toMatch(/100\.0% +(0|100)\.0% !.* too few !$/);
});

test.each([
  ['plan empyrion --people 4 --minutes 60', 'not planned by people and minutes'],
  [`plan crisis-unknown --people ${MOST_PEOPLE + 1} --minutes 60`, `1 to ${MOST_PEOPLE} people`],
  ['plan crisis-unknown --people nine --minutes 60', 'whole number'],
  ['plan crisis-unknown --people 9', '--minutes'],
  ['sim crisis-unknown --people 9', 'both --people and --minutes'],
  ['sim crisis-unknown --people 9 --minutes 60 --players 28', 'either players, or people and minutes'],
  ['sim crisis-unknown --people 9,10 --minutes 60 --sweep rounds=3,4', 'are for one plan'],
])('%s is refused', (line, reason) => expectFailure(run(line), 2, reason));
