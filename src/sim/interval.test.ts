import { expect, test } from 'vitest';
import { meanInterval } from './interval.ts';

test('the interval of a mean is 1.96 standard errors each way', () => {
  // The values 0.1, 0.2 and 0.6 have a mean of 0.3 and a sample variance of 0.07.
  const margin = 1.96 * Math.sqrt(0.07 / 3);
  const [low, high] = meanInterval(0.3, (0.01 + 0.04 + 0.36) / 3, 3);
  expect(low).toBeCloseTo(0.3 - margin, 4);
  expect(high).toBeCloseTo(0.3 + margin, 4);
});
