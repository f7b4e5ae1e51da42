import { expect, test } from 'vitest';
import { waysToPlay } from '../public/moves.ts';
import { askOf, position, spots } from '../testing.ts';
import { extend } from './plan.ts';

/** What seat 0 is left with after picking up a card and tapping these targets. */
function tapping(card, rivals, targets, settings = {}) {
  const game = position([{ hand: [card] }, ...rivals], { settings });
  const ways = waysToPlay(askOf(game), card, game.content);
  return targets.reduce((plan, target) => extend(plan, target, ways), { card, spots: [] });
}
const cards = (seat, ...positions) => spots(seat, ...positions).map((spot) => ({ on: 'card', spot }));
const secretive = { secret: ['nuke', 'nuke', 'nuke', 'nuke'] };

test('a Spy waits for as many cards as the house value, all of one rival', () => {
  expect(tapping('spy', [secretive], cards(1, 2))).toEqual({ card: 'spy', spots: spots(1, 2) });
  expect(tapping('spy', [secretive], cards(1, 2, 0))).toEqual({ type: 'spy', spots: spots(1, 0, 2) });
  expect(tapping('spy', [secretive], cards(1, 2, 0), { spyFlips: 3 })).toEqual({ card: 'spy', spots: spots(1, 2, 0) });
  expect(tapping('spy', [secretive, secretive], [...cards(1, 0), ...cards(2, 0)])).toBeUndefined();
});

test('a second tap puts a card back', () => {
  expect(tapping('spy', [secretive], cards(1, 2, 2))).toEqual({ card: 'spy', spots: [] });
});

test('one tap settles an Economic Failure that can end only one way', () => {
  const rival = { flipped: ['money-250', 'money-250', 'money-100'] };
  expect(tapping('economic-failure', [rival], cards(1, 1))).toEqual({
    type: 'economic-failure',
    spots: spots(1, 0, 1),
  });
  expect(tapping('economic-failure', [rival], cards(1, 2))).toBeUndefined();
});

test('an Inspection goes straight to the discards only when there is nothing to flip', () => {
  expect(tapping('inspection', [{}], [{ on: 'discards' }])).toEqual({ type: 'inspection', spots: [] });
  expect(tapping('inspection', [secretive], [{ on: 'discards' }])).toBeUndefined();
});
