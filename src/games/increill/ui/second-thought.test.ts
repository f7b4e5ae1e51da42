import { expect, test } from 'vitest';
import { increill } from '../game.ts';
import { atlasOf } from '../public/atlas.ts';
import { TurnPlan } from '../public/moves.ts';
import { MAP_IT, stateWith, walk } from '../testing.ts';
import { leavesUnspent } from './second-thought.ts';

const EVERY_TILE = atlasOf(increill.content).tiles.map(({ id }) => id);

function unspent(party, steps, conditions) {
  const state = stateWith({ parties: [party], ...conditions });
  const plan = new TurnPlan({ world: state.world, party: state.parties[0] }, increill.content);
  expect(plan.follow(steps)).toBeUndefined();
  return leavesUnspent(plan);
}

test('actions are unspent while they could still score', () => {
  expect(unspent({}, [...walk('J6'), MAP_IT])).toBe(true);
  expect(unspent({ members: 2 }, walk('J6'))).toBe(true);
  expect(unspent({ mapped: EVERY_TILE }, walk('J6'), { shelter: { tile: 'J5', until: 3 } })).toBe(true);
});

test('actions that could only walk on are not', () => {
  expect(unspent({ members: 3 }, [...walk('J6'), MAP_IT])).toBe(false);
  expect(unspent({ mapped: EVERY_TILE }, walk('J6'))).toBe(false);
});

test('a turn with no steps is unspent if the party could move', () => {
  expect(unspent({ mapped: EVERY_TILE }, [])).toBe(true);
});
