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

test('what a whole state went by without is forgotten', () => {
  const memory = new Memory();
  const first = memory.recallFor(1)('view', [], fresh);
  memory.recallFor(2);
  expect(memory.recallFor(3)('view', [], fresh)).not.toBe(first);
});
