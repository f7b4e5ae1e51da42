import { phaseTitle } from '../../../megagame/public/phases.ts';
import { phaseOf } from '../phases.ts';
import type { Board } from './board.ts';
import type { Clocks } from './reference.ts';

/** However much is cut from the last round's Planning, this much is left. */
const SHORTEST_PLANNING = 60;

/** How long a round's Planning or Play lasts. Zero is no clock. */
export function phaseSeconds(clocks: Clocks, phase: 'planning' | 'play', round: number, rounds: number): number {
  const usual = clocks[phase];
  if (usual === 0) return 0;
  if (round === 1) return usual + clocks.firstRoundExtra;
  if (round < rounds || phase === 'play') return usual;
  return Math.max(usual - clocks.lastRoundCut, Math.min(usual, SHORTEST_PLANNING));
}

/** "Round 2, Planning". */
export function phaseName(now: Pick<Board, 'phase' | 'round'>): string {
  return phaseTitle(phaseOf(now), now.round);
}

/** How long the Planning and Play phases that have not yet begun would take in full. */
export function secondsToCome(
  { phase, round, rounds }: Pick<Board, 'phase' | 'round' | 'rounds'>,
  clocks: Clocks,
): number {
  if (phase === 'epilogue' || phase === 'over') return 0;
  let seconds = phase === 'planning' || phase === 'sheets' ? phaseSeconds(clocks, 'play', round, rounds) : 0;
  for (let later = phase === 'briefing' ? 1 : round + 1; later <= rounds; later++) {
    seconds += phaseSeconds(clocks, 'planning', later, rounds) + phaseSeconds(clocks, 'play', later, rounds);
  }
  return seconds;
}
