import { expect, test } from 'vitest';
import { searchBot } from '../engine/bot.ts';
import { Searcher } from './searcher.ts';

/** A bot that answers with how many iterations it was given, of its usual 800. */
function machine() {
  let now = 0;
  const searcher = new Searcher(() => now);
  return (msPerIteration, allowanceMs) => {
    const strong = searchBot(800, (_sight, _rng, iterations) => {
      now += iterations * msPerIteration;
      return iterations;
    });
    return searcher.answer({ id: 'game', bots: { strong } }, { request: { level: 'strong', seed: 1 }, allowanceMs });
  };
}

test('a bot spends its whole budget if there is time, less if there is not, and never under an eighth', () => {
  const search = machine();
  expect([5000, 5000, 400, 1].map((allowanceMs) => search(1, allowanceMs))).toEqual([800, 800, 400, 100]);
});

test('with no allowance it spends an eighth, even on a thread that has never searched', () => {
  expect(machine()(1, 0)).toBe(100);
});

test('it thinks less on a machine that has slowed, and as before once that has recovered', () => {
  const search = machine();
  expect([search(25, 5000), search(25, 5000)]).toEqual([800, 200]);
  expect(Array.from({ length: 6 }, () => search(1, 5000)).at(-1)).toBe(800);
});
