import { expect, test } from 'vitest';
import { CALM, earthquake, endRound, position } from '../testing.ts';
import { scenesOf } from './scenes.ts';

test('a round is shown as its dice, then each disaster with those whom it hurt', () => {
  const scenes = scenesOf(endRound(position({ parties: ['K2', 'K3'], dice: earthquake(3) })).events());
  expect(scenes.map(({ subject }) => subject.type)).toEqual([
    'travelled',
    'travelled',
    'dice-rolled',
    'plates-moved',
    'plates-moved',
    'plates-moved',
  ]);
  expect(scenes[2].subject.movements.map(({ kind }) => kind)).toEqual(['earthquake', 'none', 'none']);
  expect(scenes[3].harms.map(({ type, seat }) => [type, seat])).toEqual([
    ['members-lost', 0],
    ['injured', 1],
  ]);
});

test('an island leaves with its party before the dice are rolled', () => {
  const game = endRound(position({ round: 13, drift: 'corer', parties: ['P10', 'I7'], dice: CALM }));
  const [departure, dice] = scenesOf(game.events()).slice(2);
  expect(departure).toMatchObject({ subject: { type: 'island-departed' }, round: 14, harms: [{ seat: 0, left: 0 }] });
  expect(dice.subject.type).toBe('dice-rolled');
});
