import { expect, test } from 'vitest';
import { restOfDay } from './day.ts';

const clocks = { briefing: 360, planning: 600, play: 600, firstRoundExtra: 0, lastRoundCut: 0 };

// A short game allows 1 minute for results and 6 for the epilogue, a full one 2 and 10, and 7 rounds a break of 10.
test.each([
  ['briefing', 1, 3, 6 + 3 * 21 + 6],
  ['play', 3, 3, 1 + 6],
  ['play', 3, 7, 2 + 10 + 4 * 22 + 10],
  ['play', 4, 7, 2 + 3 * 22 + 10],
  ['epilogue', 3, 3, 0],
])('from %s in round %i of %i, the day has %d more minutes', (phase, round, rounds, minutes) => {
  expect(restOfDay({ phase, round, rounds }, clocks)).toBe(minutes * 60);
});
