import { expect, test } from 'vitest';
import { Memory } from './recall.ts';

const fresh = () => ({});

test('a value is kept until one of its sources is another', () => {
  const memory = new Memory();
  const [board, hand] = [{}, {}];
  const first = memory.recallFor(1)('view', [board, hand], fresh);
  expect(memory.recallFor(2)('view', [board, hand], fresh)).toBe(first);
  expect(memory.recallFor(2)('ask', [board, hand], fresh)).not.toBe(first);
  expect(memory.recallFor(3)('view', [board], fresh)).not.toBe(first);
});

test('a part outlasts the states in which the whole that it went into was kept', () => {
  const memory = new Memory();
  const [first, , , rebuilt] = [5, 5, 5, 4].map((budget, state) => {
    const recall = memory.recallFor(state);
    return recall('ask', [budget], () => ({ aims: recall('aims', [], fresh) }));
  });
  expect(rebuilt).not.toBe(first);
  expect(rebuilt.aims).toBe(first.aims);
});

test('what has long gone unwanted is forgotten, and what is still wanted is not', () => {
  const memory = new Memory();
  const [ask, view] = ['ask', 'view'].map((name) => memory.recallFor(0)(name, [], fresh));
  for (let state = 1; state < 1000; state++) memory.recallFor(state)('view', [], fresh);
  expect(memory.recallFor(1000)('view', [], fresh)).toBe(view);
  expect(memory.recallFor(1000)('ask', [], fresh)).not.toBe(ask);
});
