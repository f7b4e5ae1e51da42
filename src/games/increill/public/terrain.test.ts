import { expect, test } from 'vitest';
import { increill } from '../game.ts';
import { stateWith } from '../testing.ts';
import { Terrain } from './terrain.ts';

function route(from, to, conditions = {}) {
  const terrain = new Terrain(stateWith(conditions).world, increill.content);
  const found = terrain.routesFrom(terrain.atlas.tile(from)).get(terrain.atlas.tile(to));
  return found && { cost: found.cost, tiles: found.tiles.map(({ id }) => id).join(' ') };
}

test('a route is the cheapest, and the straightest of those', () => {
  expect(route('I6', 'L6')).toEqual({ cost: 3, tiles: 'J6 K6 L6' });
  expect(route('D4', 'B2').cost).toBe(3);
  expect(route('C4', 'C2').tiles).not.toContain('C3');
});

test('a route takes a strait, and goes round a fire', () => {
  expect(route('D8', 'E3')).toEqual({ cost: 3, tiles: 'D5 D4 E3' });
  expect(route('D8', 'E3', { closures: [{ hazard: 'greyrest', until: 2 }] }).tiles).not.toContain('D4');
});

test('no route leads to an island before the crossings rise', () => {
  expect(route('N6', 'P4', { round: 5 })).toBeUndefined();
  expect(route('N6', 'P4', { round: 6 })).toEqual({ cost: 1, tiles: 'P4' });
});
