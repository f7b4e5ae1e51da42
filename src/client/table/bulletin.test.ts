import { expect, test } from 'vitest';
import { bulletinOf, LONGEST_BULLETIN } from './bulletin.ts';

const screens = {
  narrate: (event) => `${event}.`,
  isNews: (event) => event !== 'Gossip',
  isHeadline: (event) => event === 'Round 2',
};

test('a headline is read out in its place, however much news follows it', () => {
  const offers = Array.from({ length: LONGEST_BULLETIN + 2 }, (_, index) => `Offer ${index}`);
  expect(bulletinOf(['Gossip', 'Round 2', ...offers], screens, {})).toEqual([
    'Round 2.',
    ...offers.slice(3).map((offer) => `${offer}.`),
    '4 more in the log.',
  ]);
});
