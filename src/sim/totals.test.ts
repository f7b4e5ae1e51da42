import fc from 'fast-check';
import { expect, test } from 'vitest';
import { increase, medianRounds, merge, noTotals, statsOf, sumOf } from './totals.ts';

/** Games of these lengths, in each of which seat 0 has one over that length of the win. */
function totalsOf(lengths) {
  const totals = noTotals();
  for (const rounds of lengths) {
    totals.games++;
    totals.moves += rounds;
    increase(totals.shares, 0, 1 / rounds);
    increase(totals.rounds, rounds);
    increase(totals.counts, `lengths.${rounds}`);
  }
  return totals;
}

const lengths = fc.array(fc.integer({ min: 1, max: 30 }), { minLength: 1 });

test('batches merge, in either order, to exactly what one batch of all their games would give', () => {
  const property = fc.property(lengths, lengths, (some, more) => {
    const merged = totalsOf(more);
    merge(merged, totalsOf(some));
    expect(merged).toEqual(totalsOf([...some, ...more]));
  });
  fc.assert(property, { seed: 1 });
  expect(sumOf(totalsOf([3, 3, 3, 2, 6, 6, 6]).shares, 0)).toBe(2);
});

test('totals are no larger for a hundred times the games', () => {
  const size = ({ shares, rounds, counts }) => shares.size + rounds.size + counts.size;
  expect(size(totalsOf(Array(100).fill([1, 2, 3]).flat()))).toBe(size(totalsOf([1, 2, 3])));
});

test('the median is the middle of the finished games', () => {
  const property = fc.property(lengths, fc.nat(5), (played, unfinished) => {
    const sorted = played.toSorted((a, b) => a - b);
    const middle = (sorted[Math.floor(sorted.length / 2)] + sorted[Math.ceil(sorted.length / 2) - 1]) / 2;
    expect(medianRounds({ ...totalsOf(played), games: played.length + unfinished, unfinished })).toBe(middle);
  });
  fc.assert(property, { seed: 1 });
  expect(medianRounds({ ...noTotals(), games: 3, unfinished: 3 })).toBe(0);
});

test('counts nest by their dotted keys, in alphabetical order', () => {
  const totals = noTotals();
  for (const [key, amount] of Object.entries({ turns: 9, 'drift.poland': 2, 'drift.corer': 1 })) {
    increase(totals.counts, key, amount);
  }
  increase(totals.endings, 'war');
  expect(JSON.stringify(statsOf(totals))).toBe('{"drift":{"corer":1,"poland":2},"endings":{"war":1},"turns":9}');
  increase(totals.counts, 'turns.long');
  expect(() => statsOf(totals)).toThrow('turns.long lies inside another');
});
