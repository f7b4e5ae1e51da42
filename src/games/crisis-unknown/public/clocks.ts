import type { Board } from './board.ts';
import type { Clocks } from './reference.ts';

/** However much is cut from the last round's Planning, this much is left. */
const SHORTEST_PLANNING = 60;

/** The name of the clock of the phase in progress. */
export function phaseClock({ phase, round }: Pick<Board, 'phase' | 'round'>): string {
  return `${phase}:${round}`;
}

/** How long a round's Planning or Play lasts. Zero is no clock. */
export function phaseSeconds(clocks: Clocks, phase: 'planning' | 'play', round: number, rounds: number): number {
  const usual = clocks[phase];
  if (usual === 0) return 0;
  if (round === 1) return usual + clocks.firstRoundExtra;
  if (round < rounds || phase === 'play') return usual;
  return Math.max(usual - clocks.lastRoundCut, Math.min(usual, SHORTEST_PLANNING));
}
