import { expect, test } from 'vitest';
import { MemoCache } from './memo.ts';

const fresh = () => ({});

test('a value is kept until one of its sources is another', () => {
  const memoCache = new MemoCache();
  const [board, hand] = [{}, {}];
  const first = memoCache.memoFor(1)('view', [board, hand], fresh);
  expect(memoCache.memoFor(2)('view', [board, hand], fresh)).toBe(first);
  expect(memoCache.memoFor(2)('ask', [board, hand], fresh)).not.toBe(first);
  expect(memoCache.memoFor(3)('view', [board], fresh)).not.toBe(first);
});

test('a part outlasts the states in which the whole that it went into was kept', () => {
  const memoCache = new MemoCache();
  const [first, , , rebuilt] = [5, 5, 5, 4].map((budget, state) => {
    const memo = memoCache.memoFor(state);
    return memo('ask', [budget], () => ({ aims: memo('aims', [], fresh) }));
  });
  expect(rebuilt).not.toBe(first);
  expect(rebuilt.aims).toBe(first.aims);
});

test('what has long gone unwanted is forgotten, and what is still wanted is not', () => {
  const memoCache = new MemoCache();
  const [ask, view] = ['ask', 'view'].map((name) => memoCache.memoFor(0)(name, [], fresh));
  for (let state = 1; state < 1000; state++) memoCache.memoFor(state)('view', [], fresh);
  expect(memoCache.memoFor(1000)('view', [], fresh)).toBe(view);
  expect(memoCache.memoFor(1000)('ask', [], fresh)).not.toBe(ask);
});
