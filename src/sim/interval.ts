import type { Range } from '../engine/statistics.ts';

const Z_95 = 1.959_964;

/** Wilson's 95% interval. Split wins vary less than whole ones, so with them it errs on the wide side. */
export function wilson(successes: number, trials: number): Range {
  if (trials === 0) return [0, 1];
  const centre = successes + Z_95 ** 2 / 2;
  const margin = Z_95 * Math.sqrt(Math.max(0, (successes * (trials - successes)) / trials) + Z_95 ** 2 / 4);
  const whole = trials + Z_95 ** 2;
  return [Math.max(0, (centre - margin) / whole), Math.min(1, (centre + margin) / whole)];
}

/** The 95% interval of a mean, from the mean of the values and of their squares. With one value, nothing is known of it. */
export function meanInterval(mean: number, meanSquare: number, values: number): Range {
  if (values < 2) return [-1, 1];
  const margin = Z_95 * Math.sqrt(Math.max(0, meanSquare - mean ** 2) / (values - 1));
  return [mean - margin, mean + margin];
}
