import { expect, test } from 'vitest';
import { chosenMove } from './chosen-move.ts';

const PLAY = { type: 'play', citizens: ['hacker'], recruits: ['sentinel'] };
const pay = ['food', 'power'];

test.each([
  [{ type: 'building', id: 'eric' }, { pay }, { type: 'build', building: 'eric', pay }],
  [{ type: 'building', id: 'villa' }, { places: [1, 0] }, { type: 'recycle', citizens: ['sentinel', 'hacker'] }],
  [{ type: 'citizen', id: 'smuggler' }, { take: pay }, { type: 'play', citizen: 'smuggler', take: pay }],
  [{ type: 'recruit' }, { pay }, { type: 'recruit', pay }],
  [{ type: 'traitor', position: 0 }, { pay }, { type: 'expel', traitor: 0, pay }],
])('%j makes a move only once something is chosen', (focus, choices, move) => {
  expect(chosenMove({ focus, choices: {} }, PLAY)).toBeUndefined();
  expect(chosenMove({ focus, choices }, PLAY)).toEqual(move);
});

test('a move that lacks a rival, a second demand or a second yes is none', () => {
  const traitor = { type: 'traitor', position: 0 };
  expect(chosenMove({ focus: traitor, choices: { pay, way: 'pass-on' } }, PLAY)).toBeUndefined();
  expect(chosenMove({ focus: { type: 'end' }, choices: {} }, PLAY)).toBeUndefined();
  const demand = (choices) => chosenMove({ focus: { type: 'faction', seat: 1 }, choices }, { type: 'resource' });
  expect(demand({ first: 'food', using: 'eric' })).toBeUndefined();
  expect(demand({ first: 'food' })).toEqual({ type: 'commandeer', attempts: [{ rival: 1, resource: 'food' }] });
});
