import { expect, test } from 'vitest';
import { seatsAfter, shareOfWin } from './seats.ts';

test('the seats after one go clockwise round the table, and stop short of it', () => {
  expect(seatsAfter(2, 4)).toEqual([3, 0, 1]);
  expect(seatsAfter(0, 1)).toEqual([]);
});

test('a win is split among its winners, and nobody has a share when there are none', () => {
  expect([0, 1, 2].map((seat) => shareOfWin(seat, [0, 2]))).toEqual([0.5, 0, 0.5]);
  expect(shareOfWin(0, [])).toBe(0);
});
