import { expect, test } from 'vitest';
import { secondsToCome } from './clocks.ts';

const MINUTE = 60;
const clocks = { planning: 12 * MINUTE, play: 13 * MINUTE, firstRoundExtra: 3 * MINUTE, lastRoundCut: 2 * MINUTE };

// Five rounds take 15 + 16, then 12 + 13 three times, then 10 + 13 minutes.
test.each([
  ['briefing', 1, 5, 31 + 75 + 23],
  ['planning', 1, 5, 16 + 75 + 23],
  ['sheets', 4, 5, 13 + 23],
  ['play', 4, 5, 23],
  ['play', 4, 6, 25 + 23],
  ['results', 5, 5, 0],
  ['epilogue', 5, 5, 0],
])('the forecast from %s in round %i of %i is %i more minutes', (phase, round, rounds, minutes) => {
  expect(secondsToCome({ phase, round, rounds }, clocks)).toBe(minutes * MINUTE);
});
