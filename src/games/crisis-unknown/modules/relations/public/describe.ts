import type { Names } from '../../../public/names.ts';
import type { Say } from '../../../public/say.ts';
import { DEEDS } from './deeds.ts';
import type { Memory } from './types.ts';

/** "broke a promise to us in round 2", or "attacked our forces 3 times, last in round 4". */
export function describeDeed({ deed, round, times }: Memory, say: Say): string {
  const often = times === 1 ? '' : times === 2 ? ' twice, last' : ` ${times} times, last`;
  return say`${DEEDS[deed].words}${often} in round ${round}`;
}

/** "Japan broke a promise to us in round 2", as the team that remembers it would say. */
export function describeMemory(memory: Memory, names: Names): string {
  return `${names.the.team(memory.team)} ${describeDeed(memory, names.say)}`;
}
