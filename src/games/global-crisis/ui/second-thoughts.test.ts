import { expect, test } from 'vitest';
import { doubtAbout } from './plan.ts';

const turn = (cards, more) => ({ type: 'turn', seat: 0, cards, played: {}, warLine: 0, countries: [], ...more });
const PASS = { type: 'pass' };

test('passing asks only while a card could still be stockpiled', () => {
  expect(doubtAbout(PASS, turn(['nuke'])).title).toBe('End your turn?');
  expect(doubtAbout(PASS, turn(['money-100'], { type: 'free-play' })).title).toBe('Play none?');
  expect(doubtAbout(PASS, turn(['nuke'], { played: { faceDown: true } }))).toBeUndefined();
  expect(doubtAbout(PASS, turn(['war']))).toBeUndefined();
});

test('an order with nothing to touch warns', () => {
  const vain = { type: 'inspection', spots: [] };
  expect(doubtAbout(vain, turn(['inspection'])).title).toBe('Waste your Inspection?');
});
