import { expect, test } from 'vitest';
import { BoundedCache } from './bounded-cache.ts';

test('what was used longest ago makes room, and the latest stays however heavy it is', async () => {
  const cache = new BoundedCache(4, (text) => text.length);
  const kept = () => ['aa', 'bb', 'cc', 'heavy'].filter((key) => cache.peek(key));
  for (const key of ['aa', 'bb', 'aa', 'cc']) await cache.get(key, async () => key);
  expect(kept()).toEqual(['aa', 'cc']);
  await cache.get('heavy', async () => 'heavy');
  expect(kept()).toEqual(['heavy']);
});

test('those who ask together share one attempt, and a failure is not kept', async () => {
  const cache = new BoundedCache(1, () => 1);
  const attempts = [() => Promise.reject('No'), async () => 'Yes'].map((make) => cache.get('key', make));
  expect(await Promise.allSettled(attempts)).toEqual(Array(2).fill({ status: 'rejected', reason: 'No' }));
  expect(await cache.get('key', async () => 'Yes')).toBe('Yes');
});
