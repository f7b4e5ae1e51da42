import { expect, test } from 'vitest';
import { seededRng } from './rng.ts';
import { race } from './search.ts';

const entrants = (...options) => options.map((option) => ({ option, headStart: 0 }));

test('luck that every option shares does not hide a small difference', () => {
  const rng = seededRng(1);
  const imagine = () => {
    const luck = rng.int(1000);
    return (option) => luck + option;
  };
  expect(race(entrants(2, 5, 4, 1, 3), 20, imagine)).toBe(5);
});

test('it keeps to its budget, and spends most on the best options', () => {
  const tries = Array(8).fill(0);
  race(entrants(...tries.keys()), 240, () => (option) => {
    tries[option]++;
    return option;
  });
  expect(tries).toEqual([10, 10, 10, 10, 30, 30, 70, 70]);
});

test('a head start outweighs a smaller difference, and a lone option needs no search', () => {
  const field = (headStart) => [{ option: 1, headStart }, ...entrants(2)];
  expect([0.9, 1.1].map((lead) => race(field(lead), 10, () => (option) => option))).toEqual([2, 1]);
  expect(race(entrants('only'), 10, () => expect.unreachable())).toBe('only');
});
