import { sum } from '../../../../../engine/lists.ts';
import { FRONTS } from '../../../public/terms.ts';
import type { CrisisStatus, Front } from './types.ts';

/** Help beyond a front's need counts for nothing. */
export function frontPercent({ progress, need }: Front): number {
  return Math.min(100, Math.floor((100 * progress) / need));
}

/** The mean of the six fronts, from 0 to 100. */
export function response(crisis: CrisisStatus): number {
  return Math.floor(sum(FRONTS.map((module) => frontPercent(crisis.fronts[module]))) / FRONTS.length);
}

export function isBeaten(crisis: CrisisStatus): boolean {
  const noneNeglected = FRONTS.every((module) => frontPercent(crisis.fronts[module]) >= crisis.leastPercent);
  return noneNeglected && response(crisis) >= crisis.threat;
}
