import { hasBegun, hasEnded } from '../phases.ts';
import type { Board } from './board.ts';
import { type PhaseClocks, secondsToCome } from './clocks.ts';
import { RULEBOOK } from './variants.ts';

// All times here are in seconds.

/** What a short game and a full one allow for all that is not a phase's usual length. `step` is what phases are rounded to. */
const SHORT = { epilogue: 360, changeover: 60, firstRoundExtra: 30, lastRoundCut: 60, step: 30 };
const FULL = { epilogue: 600, changeover: 120, firstRoundExtra: 180, lastRoundCut: 240, step: 60 };
export const BREAK = { fromRounds: 7, length: 600 };

export function isShort(rounds: number): boolean {
  return rounds < RULEBOOK.fewestRounds;
}

export function allowancesFor(rounds: number): typeof FULL {
  return isShort(rounds) ? SHORT : FULL;
}

export function hasBreak(rounds: number): boolean {
  return rounds >= BREAK.fromRounds;
}

/** The timetable from the end of this phase. A facilitator's briefing has no clock, so all of it counts while it lasts. */
export function restOfDay(now: Pick<Board, 'phase' | 'round' | 'rounds'>, clocks: PhaseClocks): number {
  if (hasEnded(now)) return 0;
  const { round, rounds } = now;
  const { epilogue, changeover } = allowancesFor(rounds);
  const briefing = hasBegun(now) ? 0 : clocks.briefing;
  const rest = hasBreak(rounds) && round <= Math.floor(rounds / 2) ? BREAK.length : 0;
  return briefing + secondsToCome(now, clocks) + (rounds - round + 1) * changeover + rest + epilogue;
}
