import { sum } from '../../../engine/lists.ts';
import type { CrisisStatus, Front } from './board.ts';
import { MODULES } from './terms.ts';

/** Help beyond a front's need counts for nothing. */
export function frontPercent({ progress, need }: Front): number {
  return Math.min(100, Math.floor((100 * progress) / need));
}

/** The mean of the six fronts, from 0 to 100. */
export function response(crisis: CrisisStatus): number {
  return Math.floor(sum(MODULES.map((module) => frontPercent(crisis.fronts[module]))) / MODULES.length);
}

export function isBeaten(crisis: CrisisStatus): boolean {
  const noneNeglected = MODULES.every((module) => frontPercent(crisis.fronts[module]) >= crisis.leastPercent);
  return noneNeglected && response(crisis) >= crisis.threat;
}
