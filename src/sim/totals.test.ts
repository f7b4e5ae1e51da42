import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addShares, increase, medianRounds, merge, noTotals, statsOf } from './totals.ts';

/** Games of these lengths, each won by the seat of its parity. */
function totalsOf(lengths) {
  const totals = noTotals(2);
  for (const rounds of lengths) {
    totals.games++;
    totals.moves += rounds;
    addShares(totals, rounds % 2 === 0 ? [1, 0] : [0, 1]);
    increase(totals.rounds, rounds);
    increase(totals.counts, `lengths.${rounds}`);
  }
  return totals;
}

const lengths = fc.array(fc.integer({ min: 1, max: 12 }), { minLength: 1 });

test('merging two batches gives what one batch of all their games would', () => {
  const property = fc.property(lengths, lengths, (some, more) => {
    const merged = totalsOf(some);
    merge(merged, totalsOf(more));
    expect(merged).toEqual(totalsOf([...some, ...more]));
  });
  fc.assert(property, { seed: 1 });
});

test('the median is the middle of the finished games', () => {
  const property = fc.property(lengths, fc.nat(5), (played, unfinished) => {
    const sorted = played.toSorted((a, b) => a - b);
    const middle = (sorted[Math.floor(sorted.length / 2)] + sorted[Math.ceil(sorted.length / 2) - 1]) / 2;
    expect(medianRounds({ ...totalsOf(played), games: played.length + unfinished, unfinished })).toBe(middle);
  });
  fc.assert(property, { seed: 1 });
  expect(medianRounds({ ...noTotals(2), games: 3, unfinished: 3 })).toBe(0);
});

test('counts nest by their dotted keys, in alphabetical order', () => {
  const counts = new Map(Object.entries({ turns: 9, 'drift.poland': 2, 'drift.corer': 1 }));
  expect(JSON.stringify(statsOf({ counts }))).toBe('{"drift":{"corer":1,"poland":2},"turns":9}');
  expect(() => statsOf({ counts: counts.set('turns.long', 1) })).toThrow('turns.long lies inside another');
});
