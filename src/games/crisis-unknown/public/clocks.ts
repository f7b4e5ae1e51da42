import { phaseTitle } from '../../../megagame/public/phases.ts';
import { hasEnded, PHASES, type Phase, type PhaseRules, phaseOf } from '../phases.ts';
import type { Board } from './board.ts';
import type { Clocks } from './reference.ts';

/** However much is cut from the last round's Planning, this much is left. */
const SHORTEST_PLANNING = 60;

export type PhaseClocks = Pick<Clocks, NonNullable<PhaseRules['clock']> | 'firstRoundExtra' | 'lastRoundCut'>;

/** "Round 2, Planning". */
export function phaseName(now: Pick<Board, 'phase' | 'round'>): string {
  return phaseTitle(phaseOf(now), now.round);
}

/** How long a phase lasts. Zero is no clock. */
export function phaseSeconds(clocks: PhaseClocks, phase: Phase, round: number, rounds: number): number {
  const { clock, part, inPlay } = PHASES[phase];
  const usual = clock ? clocks[clock] : 0;
  if (usual === 0 || part !== 'round') return usual;
  if (round === 1) return usual + clocks.firstRoundExtra;
  if (round < rounds || inPlay) return usual;
  return Math.max(usual - clocks.lastRoundCut, Math.min(usual, SHORTEST_PLANNING));
}

/** How long the phases of the rounds that have not yet begun would take in full. */
export function secondsToCome(now: Pick<Board, 'phase' | 'round' | 'rounds'>, clocks: PhaseClocks): number {
  if (hasEnded(now)) return 0;
  const phases = (Object.keys(PHASES) as Phase[]).filter((phase) => PHASES[phase].part === 'round');
  let seconds = 0;
  for (let round = now.round; round <= now.rounds; round++) {
    const left = round === now.round ? phases.slice(phases.indexOf(now.phase) + 1) : phases;
    for (const phase of left) seconds += phaseSeconds(clocks, phase, round, now.rounds);
  }
  return seconds;
}
