import { expect, test } from 'vitest';
import { visibleEvents } from '../../../engine/log.ts';
import { ask as askOf } from '../ask.ts';
import { CONTENT } from '../content.ts';
import { demandTwice, GATHER, play, position } from '../testing.ts';
import { marksOn, marksOnStack } from './traces.ts';
import { stakeOf } from './turn-prompt.tsx';
import { leftUnspent, wasteIn } from './waste.ts';

function sceneOf(game, seat) {
  const view = game.view(seat);
  const recent = visibleEvents(game.log, [seat]);
  return { view, table: view.public, own: view.seat, content: CONTENT, seat, recent, name: (of) => `P${of}` };
}
const words = (marks) => marks.map((mark) => mark.words);
const playing = (game) => ({ ...sceneOf(game, 0), playing: askOf(game.state, CONTENT) });

test('a steal that worked is marked on both factions and on the stack, beside the demand that missed', () => {
  const game = position([{ buildings: 'eric' }, { hand: 'food' }, { hand: 'power' }], { phase: 'resource' });
  game.act(0, demandTwice('eric', [1, 'food'], [2, 'food']));
  const scene = sceneOf(game, 1);
  expect([0, 1, 2].map((seat) => words(marksOn(seat, scene)))).toEqual([
    ['+1 Food from you'],
    ['−1 Food to P0'],
    ['had no Food'],
  ]);
  expect(words(marksOnStack('food', scene))).toEqual(['−1']);
});

test('cards taken unseen are only counted for a bystander', () => {
  const game = position([{ citizens: 'enforcer' }, { hand: 'food food' }, {}]);
  game.act(0, play('enforcer', { rival: 1 }));
  expect(words(marksOn(1, sceneOf(game, 2)))).toEqual([expect.stringMatching(/^−\d cards? to P0$/)]);
});

test('a card gathered does not hide one stolen', () => {
  const game = position([{}, {}], { phase: 'resource', deck: 'food' });
  game.act(0, GATHER);
  const scene = sceneOf(game, 0);
  scene.recent.push({ type: 'attempted', seat: 1, rival: 0, resource: 'food', result: 'taken' });
  expect(words(marksOnStack('food', scene))).toEqual(['−1', '+1']);
});

test('every threat is put in the words of its target', () => {
  const stakes = ['enforcer', 'informant', 'hacker', 'traitor'].map((citizen) =>
    stakeOf({ type: 'citizen', rival: 1, citizen, building: 'eric' }, {}, CONTENT),
  );
  for (const stake of stakes) expect(stake).toMatch(/^(You would|They would see your)/);
});

test('an Engineer warns unless it makes a building cheaper that can then be paid for, and its discount asks to be used', () => {
  const poor = position([{ citizens: 'engineer' }, {}]);
  expect(wasteIn(play('engineer'), playing(poor))).toMatch(/saves nothing/);
  const { named, misc } = CONTENT.buildings.find(({ id }) => id === 'firewall').cost;
  const game = position([
    { citizens: 'engineer', hand: `${named.join(' ')} ${'food '.repeat(Math.max(0, misc - 2))}` },
    {},
  ]);
  expect([wasteIn(play('engineer'), playing(game)), leftUnspent(playing(game).playing, CONTENT)]).toEqual([
    undefined,
    undefined,
  ]);
  game.act(0, play('engineer'));
  expect(leftUnspent(playing(game).playing, CONTENT)).toMatch(/discount of 2/);
});

test('a demand for what a rival is known to lack warns', () => {
  const game = position([{}, {}], { phase: 'resource' });
  const demand = { type: 'commandeer', attempts: [{ rival: 1, resource: 'food' }] };
  expect(wasteIn(demand, sceneOf(game, 0))).toBe('You know that P1 has no Food.');
});
