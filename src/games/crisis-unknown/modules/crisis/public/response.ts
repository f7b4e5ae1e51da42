import { sum } from '../../../../../engine/lists.ts';
import { hasEnded } from '../../../phases.ts';
import type { Board } from '../../../public/board.ts';
import { clamp } from '../../../public/lookup.ts';
import { FRONTS } from '../../../public/terms.ts';
import type { CrisisStatus, Front } from './types.ts';

/** The threat never passes this, so a world that meets every need always beats it. */
export const MOST_THREAT = 100;
/** What a front counts for with twice its need, beyond which help is wasted. */
export const MOST_PERCENT = 150;

/** What a front counts for. Help beyond its need counts at half. */
export function frontPercent({ progress, need }: Front): number {
  const met = (100 * progress) / need;
  return Math.min(MOST_PERCENT, Math.floor(met > 100 ? 100 + (met - 100) / 2 : met));
}

/** The help that would still count for something. */
export function roomOn({ progress, need }: Front): number {
  return Math.max(0, 2 * need - progress);
}

/** The mean of the six fronts. */
export function response(crisis: CrisisStatus): number {
  return Math.floor(sum(FRONTS.map((module) => frontPercent(crisis.fronts[module]))) / FRONTS.length);
}

export function isBeaten(crisis: CrisisStatus): boolean {
  return !hasNeglected(crisis) && response(crisis) >= crisis.threat;
}

/** What the crisis adds to its own threat as each round ends. */
export function growthOf({ eachRound }: CrisisStatus): number {
  return sum(eachRound.map((effect) => (effect.type === 'threat' ? effect.amount : 0)));
}

/** The crisis as the reckoning will find it, if nothing changes but its own growth. */
export function atReckoning(crisis: CrisisStatus, board: Board): CrisisStatus {
  return { ...crisis, threat: clamp(crisis.threat + growthOf(crisis) * roundsLeft(board), 0, MOST_THREAT) };
}

/** The rounds that have yet to end. */
export function roundsLeft(board: Board): number {
  return hasEnded(board) ? 0 : board.rounds - board.round + 1;
}

/** The least and the most that the threat may prove to be. */
export function threatRange({ threat, doubt }: CrisisStatus): [least: number, most: number] {
  return [Math.max(0, threat - doubt), Math.min(MOST_THREAT, threat + doubt)];
}

/** From 0 to 1: the chance of beating it, if nothing more changed before the reckoning. */
export function chanceOf(crisis: CrisisStatus): number {
  const { threat, doubt } = crisis;
  if (hasNeglected(crisis)) return 0;
  if (response(crisis) >= MOST_THREAT) return 1;
  return clamp((response(crisis) - (threat - doubt) + 1) / (2 * doubt + 1), 0, 1);
}

function hasNeglected({ fronts, leastPercent }: CrisisStatus): boolean {
  return FRONTS.some((module) => frontPercent(fronts[module]) < leastPercent);
}
