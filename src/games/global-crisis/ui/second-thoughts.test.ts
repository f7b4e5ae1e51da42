import { expect, test } from 'vitest';
import { doubtAbout as doubtWith } from './plan.ts';

const turn = (cards, more) => ({ type: 'turn', seat: 0, cards, played: {}, warLine: 0, countries: [], ...more });
const doubtAbout = (action, ask, warLine = 7) => doubtWith(action, ask, { warLine });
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

test('a War asks only if it would fill this table’s line', () => {
  const third = turn(['war'], { warLine: 2 });
  expect(doubtAbout({ type: 'war' }, third, 3).title).toBe('Declare war?');
  expect(doubtAbout({ type: 'war' }, third, 4)).toBeUndefined();
});
