import type { Reason } from '../../../public/reasons.ts';
import type { Remark, Wish } from './types.ts';

/** From one team to another, in a phase. */
export const MOST_QUESTIONS = 8;
export const MOST_REMARKS = 2;
/** What a team hears unasked in a phase from all the others together: any remark at first, and then only grave ones. */
export const MOST_HEARD = { any: 2, grave: 4 };
export const MOST_WISHES = 3;
/** The cities or markets in one wish. */
export const MOST_PLACES = 3;

export function isGrave(remark: Remark): boolean {
  return remark.type === 'pact' ? remark.step === 'end' : ['attack', 'arm', 'warning'].includes(remark.type);
}

export function reasonIn(remark: Remark): Reason | null {
  if ('memory' in remark) return { id: 'memory', memory: remark.memory };
  return 'reason' in remark ? remark.reason : null;
}

export function wishesIn(remark: Remark): Wish[] {
  return 'wishes' in remark ? remark.wishes : [];
}

export function motionsIn(remark: Remark): string[] {
  return [remark, ...wishesIn(remark)].flatMap((part) => (part.type === 'vote' ? part.motion : []));
}
