import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from './lists.ts';
import { deriveSeed, Rng, seededRng } from './rng.ts';

const fromWords = (...words) => new Rng(() => words.shift());

/** Pearson's statistic for draws that should fall evenly on this many results. */
function chiSquared(results, draw) {
  const each = 500;
  const counts = new Map();
  for (const result of range(results * each).map(draw)) counts.set(result, (counts.get(result) ?? 0) + 1);
  expect(counts.size).toBe(results);
  return [...counts.values()].reduce((total, count) => total + (count - each) ** 2 / each, 0);
}

test('a draw is a whole number below its bound, and the same for the same seed', () => {
  const property = fc.property(fc.integer(), fc.integer({ min: 1, max: 2 ** 32 }), (seed, bound) => {
    const drawn = seededRng(seed).int(bound);
    expect(Number.isInteger(drawn) && drawn >= 0 && drawn < bound).toBe(true);
    expect(seededRng(seed).int(bound)).toBe(drawn);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('a word that would favour some results is drawn again', () => {
  // 2³² leaves one word over when it is split in three.
  expect(fromWords(2 ** 32 - 2).int(3)).toBe(2);
  expect(fromWords(2 ** 32 - 1, 0).int(3)).toBe(0);
});

test('there is nothing to draw below one, or to pick from an empty list', () => {
  for (const bound of [0, -1, Number.NaN, 2 ** 32 + 1]) expect(() => seededRng(1).int(bound)).toThrow(RangeError);
  expect(() => seededRng(1).pick([])).toThrow(RangeError);
});

test('the extreme words give a die’s extreme faces, and a fraction below one', () => {
  expect([fromWords(0).die(), fromWords(2 ** 32 - 5).die()]).toEqual([1, 6]);
  expect([fromWords(0).chance(0), fromWords(2 ** 32 - 1).chance(1)]).toEqual([false, true]);
});

// With 23 degrees of freedom, fair draws exceed 49.7 once in a thousand.
test('all 24 orders of four cards are equally likely, from one seed or from neighbouring ones', () => {
  const rng = seededRng(1);
  expect(chiSquared(24, () => rng.shuffle(range(4)).join())).toBeLessThan(49.7);
  expect(chiSquared(24, (game) => seededRng(deriveSeed(1, game)).shuffle(range(4)).join())).toBeLessThan(49.7);
});

test('each label gives a seed of its own', () => {
  const labels = [...range(500), ...range(500).map((n) => `stream ${n}`)];
  expect(new Set([1, 2].flatMap((seed) => labels.map((label) => deriveSeed(seed, label)))).size).toBe(2000);
});
