import { expect, test } from 'vitest';
import { increill } from '../game.ts';
import { MAP_IT, RESCUE, stateWith, walk } from '../testing.ts';
import { atlasOf } from './atlas.ts';
import { ordersFor } from './orders.ts';

const { content } = increill;

function orders(id, fields = {}, planned = []) {
  const { world: conditions, parties } = stateWith(fields);
  return ordersFor(atlasOf(content).tile(id), { world: conditions, party: parties[0] }, planned, content);
}

test('an order includes the walk, from the end of what is planned', () => {
  expect(orders('L6', {}, walk('J6')).map).toEqual({
    steps: [...walk('K6', 'L6'), MAP_IT],
    cost: 3,
    refusal: undefined,
  });
});

test('a tile too far for one turn is headed for, and cannot be mapped', () => {
  const { move, map, route } = orders('N6', { parties: [{ members: 2 }] });
  expect([route.cost, move.cost, move.steps.length]).toEqual([5, 2, 2]);
  expect(map.refusal).toBe('That takes 6 actions, and you have 2 left.');
});

test('a hot spot is out of reach of a last action', () => {
  const { move } = orders('L3', { parties: [{ tile: 'L4', members: 1 }] });
  expect(move.refusal).toBe('That takes 2 actions, and you have 1 left.');
});

test('a rescue is offered once, where survivors wait', () => {
  const conditions = { round: 5, shelter: { tile: 'K8', until: 6 }, parties: ['J8'] };
  expect(orders('K8', conditions).rescue).toEqual({ steps: [...walk('K8'), RESCUE], cost: 4, refusal: undefined });
  expect(orders('K8', conditions, [...walk('K8'), RESCUE]).rescue.refusal).toBe('There is nobody to rescue at K8.');
});

test.each([
  ['P4', {}, 'The crossing to Poland does not rise until round 6.'],
  ['K4', { closures: [{ hazard: 'hasillk', until: 3 }] }, 'A wildfire has closed K4.'],
])('%s says why it is cut off', (id, conditions, reason) => {
  expect(orders(id, conditions).move.refusal).toBe(reason);
});
