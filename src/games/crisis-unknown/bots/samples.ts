import { range } from '../../../engine/lists.ts';
import type { Action } from '../public/actions.ts';

const SAMPLES = 4;

/** A few of the many actions that an ask allows. */
export function samples(make: () => Action): Action[] {
  return range(SAMPLES).map(make);
}
