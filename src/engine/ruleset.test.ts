import { expect, test } from 'vitest';
import { z } from 'zod';
import { makeRuleset, viewOf } from './ruleset.ts';

const team = (id) => ({ team: { id, name: id } });
const game = {
  title: 'Race',
  players: { min: 2, max: 4, usual: 3 },
  content: { laps: 3, cars: [{ id: 'red', speed: 5 }] },
  schemas: {
    content: z.strictObject({ laps: z.int().min(1), cars: z.array(z.object({ id: z.string(), speed: z.int() })) }),
  },
  settings: [{ key: 'laps' }],
  reference: ({ laps }) => ({ laps }),
  places: (players) => (players === 4 ? 'The track is too narrow.' : [team('a'), team('b'), {}].slice(0, players)),
  views: { public: () => 'track', team: (_state, id) => `pit ${id}`, seat: (_state, seat) => `car ${seat}` },
};
const refusal = (message) => expect.objectContaining({ code: 'malformed', message: expect.stringContaining(message) });

test('by default it is the game’s own content at its usual size', () => {
  expect(makeRuleset(game)).toMatchObject({ config: { players: 3, facilitator: 'auto' }, reference: { laps: 3 } });
});

test('a setting names a list’s item by id or index, applies on top of a scenario, and changes neither source', () => {
  const scenario = { laps: 9, cars: [{ id: 'blue', speed: 1 }] };
  expect(makeRuleset(game, { settings: { 'cars.red.speed': 7 } }).content.cars[0].speed).toBe(7);
  expect(makeRuleset(game, { scenario, settings: { 'cars.0.speed': 2 } }).content).toEqual({
    laps: 9,
    cars: [{ id: 'blue', speed: 2 }],
  });
  expect([game.content.cars[0].speed, scenario.cars[0].speed]).toEqual([5, 1]);
});

test.each([
  [{ players: 1 }, 'Race is for 2 to 4 players.'],
  [{ players: 2.5 }, 'Race is for 2 to 4 players.'],
  [{ players: 4 }, 'The track is too narrow.'],
  [{ facilitator: 'human' }, 'Race has no facilitator.'],
  [{ settings: { laps: 0 } }, 'laps: Too small'],
  [{ settings: { laps: -4 } }, 'the nearest valid value is 1'],
  [{ settings: { laps: 6.8 } }, 'the nearest valid value is 7'],
  [{ settings: { laps: '12 laps' } }, 'the nearest valid value is 12'],
  [{ settings: { laps: 'many' } }, 'the nearest valid value is 3'],
  [{ settings: { lapz: 1 } }, 'Race has no setting "lapz". The nearest is laps.'],
  [{ settings: { 'car.red.sped': 1 } }, 'The nearest is cars.red.speed.'],
  [{ settings: { speed: 1 } }, 'The nearest is cars.red.speed.'],
  [{ scenario: { laps: 1, cars: [], carz: [] } }, 'the nearest key is cars'],
  [{ settings: { 'cars.length': 0 } }, 'no setting'],
  [{ settings: { '__proto__.laps': 1 } }, 'no setting'],
  [{ scenario: null }, 'Invalid settings for Race.'],
])('%j is refused', (choices, message) => {
  expect(() => makeRuleset(game, choices)).toThrow(refusal(message));
});

test('a viewer gets the slices that they belong to, and no others', () => {
  const ruleset = makeRuleset(game);
  expect([undefined, 1, 2].map((actor) => viewOf(ruleset, {}, actor))).toEqual([
    { public: 'track' },
    { public: 'track', team: 'pit b', seat: 'car 1' },
    { public: 'track', seat: 'car 2' },
  ]);
});
