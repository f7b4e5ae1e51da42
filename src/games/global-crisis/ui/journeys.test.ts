import { expect, test } from 'vitest';
import { position, stockpile } from '../testing.ts';
import { journeysOf } from './journeys.ts';

function journeys(game, action, viewer) {
  const before = game.events(viewer).length;
  game.act(0, action);
  return journeysOf(game.events(viewer).slice(before), game.view().public);
}

test('a spectator sees backs travel from the hand to the stockpile, and from the deck to the next hand', () => {
  expect(journeys(position([{ hand: ['nuke'], secret: ['nuke'] }, {}]), stockpile('nuke'))).toEqual([
    { face: null, from: 'hand:0', to: 'stockpile:0:1' },
    { face: null, from: 'deck', to: 'hand:1' },
  ]);
});

test('Civil Unrest scatters a hand, and the free play leaves from the discards', () => {
  const game = position([{ hand: ['civil-unrest', 'nuke'] }, { hand: ['war', 'peace'] }], { warLine: 2 });
  expect(journeys(game, { type: 'civil-unrest', target: 1 }, 0)).toEqual([
    { face: 'civil-unrest', from: 'hand:0:civil-unrest', to: 'discards', announced: true },
    { face: 'peace', from: 'hand:1', to: 'discards' },
    { face: 'war', from: 'hand:1', to: 'war:2' },
  ]);
  expect(journeys(game, { type: 'peace' }, 0)).toEqual([
    { face: 'peace', from: 'discards', to: 'discards', announced: true },
    { face: 'war', from: 'war:2', to: 'discards' },
  ]);
});
