import { count } from '../../../engine/lists.ts';
import type { Problem } from './problems.ts';
import type { Scenario } from './types.ts';

export function* initiativeProblems({ initiatives }: Scenario): Generator<Problem> {
  for (const { id, kind, targets, measure, rise, otherwise } of initiatives) {
    const path = ['initiatives', id];
    if (kind === 'accord' && count(targets, (target) => target === 'nation' || target === 'corporation') !== 1)
      yield { path: [...path, 'targets'], reason: 'An accord is aimed at one team: a nation or a corporation' };
    if (kind === 'forecast' && (!measure || !rise)) yield { path, reason: 'A forecast needs a measure and a rise' };
    if (kind !== 'forecast' && (measure || rise || otherwise?.length))
      yield { path, reason: 'Only a forecast has a measure, a rise or an otherwise' };
  }
}
