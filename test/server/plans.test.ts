import { describe, expect, test } from 'vitest';
import { crisisUnknown } from '../../src/games/crisis-unknown/game.ts';
import { MOST_PEOPLE } from '../../src/games/crisis-unknown/plan/cast.ts';
import { request, Script } from '../support/http.ts';
import { startServer } from '../support/server.ts';
import { restart } from '../support/tables.ts';

const game = 'crisis-unknown';
const open = async (options, rest) =>
  Script.open(await startServer(), { game, options, seats: [], start: false, ...rest });
const forPeople = (seats) => seats.filter(({ autopilot }) => !autopilot);
const ids = (seats) => seats.map(({ id }) => id);

describe('a table from people and minutes', () => {
  test('has a seat for each person and fits the time, as its preview said', async () => {
    const options = { people: 19, minutes: 75 };
    const script = await open(options);
    const { plan, seats } = await script.read(script.hostToken);
    expect(forPeople(seats)).toHaveLength(19);
    expect(plan.minutes).toBeGreaterThanOrEqual(60);
    expect(plan.minutes).toBeLessThanOrEqual(75);
    const { seats: shown, ...preview } = (await request(script.server, '/plans', { body: { game, options } })).json;
    const { plannedKeys: _, ...outline } = plan;
    expect([preview, ids(shown)]).toMatchObject([outline, ids(seats)]);
    expect((await script.get(script.hostToken, '/reference')).json.rounds).toBe(plan.rounds);
  });

  test('gives a joiner a whole nation, and the other teams to autopilots', async () => {
    const script = await open({ people: 1, minutes: 45 });
    const { seat } = (await script.post('seats', undefined, { code: script.code, name: 'Ada' })).json;
    const { seats } = await script.read(script.hostToken);
    expect(forPeople(seats)).toEqual([seats[seat]]);
    expect(seats[seat]).toMatchObject({ name: 'Ada', role: 'The whole team' });
    expect(seats.filter(({ name }) => name === 'Autopilot')).toHaveLength(7);
  });

  test('takes the usual answer to a question that is left out', async () => {
    const script = await open({ people: 9 });
    expect((await script.read(script.hostToken)).plan.request).toEqual({ people: 9, minutes: 120 });
  });

  test.each([
    [{ options: { people: MOST_PEOPLE + 1, minutes: 60 } }, RegExp(`1 to ${MOST_PEOPLE} people`)],
    [{ options: { people: 9, minutes: 44 } }, /45 to 300 minutes/],
    [{ options: { people: 9, minutes: 45, rounds: 8 } }, /8 rounds do not fit in 45 minutes/],
    [{ options: { people: 9, minutes: 60, teams: 'china' } }, /teams/],
    [{ options: { people: 9, minutes: 60, teams: ['atlantis'] } }, /no team "atlantis"/],
    [{ options: { people: 9, minutes: 60, 'clocks.play': 3600 } }, /there are 60/],
    [{ players: 28, options: { people: 9, minutes: 60 } }, /either players, or people/],
    [{ players: 28, options: { press: 2 } }, /give people and minutes/],
    [{ game: 'partnerships', options: { people: 2, minutes: 60 } }, /not planned by people/],
  ])('%j is refused', async (body, reason) => {
    const { status, json } = await request(await startServer(), '/matches', { body: { game, ...body } });
    expect([status, json.error.message]).toEqual([400, expect.stringMatching(reason)]);
  });

  test('an imported scenario is planned around its host’s own settings', async () => {
    const scenario = structuredClone(crisisUnknown.content);
    for (const nation of scenario.nations) nation.name += ' II';
    const options = { people: 4, minutes: 90, rounds: 3, 'clocks.planning': 200 };
    const script = await open(options, { scenario });
    const { rounds, clocks } = (await script.get(script.hostToken, '/reference')).json;
    expect([rounds, clocks.planning]).toEqual([3, 200]);
    const { json } = await request(script.server, '/plans/custom', { body: { game, options, scenario } });
    expect(json.timetable).toEqual((await script.read(script.hostToken)).plan.timetable);
    expect(json.seats[0].team.name).toMatch(/ II$/);
  });

  test('plays to its end, replays, and has a rematch with the same plan', async () => {
    const script = await open({ people: 2, minutes: 45 }, { start: true });
    const { plan, seats, outcome } = await script.finish();
    expect(outcome.rounds).toBe(3);
    expect((await script.get(script.hostToken, '/replay')).json.reference.rounds).toBe(3);
    await script.table(script.hostToken, { type: 'rematch' });
    const next = Object.assign(script.on(script.server), (await script.read(script.hostToken)).rematch);
    const again = await next.read(script.hostToken);
    expect([again.status, again.plan, ids(again.seats)]).toEqual(['lobby', plan, ids(seats)]);
  });

  test('keeps its plan under a later planner, and passes it to a rehearsal', async () => {
    const script = await open({ people: 14, minutes: 60, facilitator: 'human' }, { seats: [0], start: true });
    const before = await script.read(script.hostToken);
    const planner = { ...crisisUnknown.planner, plan: () => 'This planner plans nothing.' };
    await restart(script, { games: [{ ...crisisUnknown, planner }] });
    const rehearsal = Object.assign(
      script.on(script.server),
      (await script.post('rehearsals', script.hostToken, null)).json,
    );
    for (const table of [script, rehearsal]) {
      const { plan, seats } = await table.read(script.hostToken);
      expect([plan, ids(seats)]).toEqual([before.plan, ids(before.seats)]);
    }
  });
});
