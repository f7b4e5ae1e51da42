import { listed } from '../../../engine/words.ts';
import type { Names } from './names.ts';
import type { Chapter } from './views.ts';
/** The scenario's own paragraphs, and after those of the crisis, how the world stood against it. */
export function paragraphsOf({ paragraphs, effort }: Pick<Chapter, 'paragraphs' | 'effort'>, { the }: Names): string[] {
  if (!effort) return paragraphs;
  const { response, threat, foremost, profiteers = [] } = effort;
  return [
    ...paragraphs,
    `The world’s response reached ${response}, against a threat of ${threat}.`,
    ...(foremost.length > 0 ? [`Nobody gave more than ${listed(foremost.map(the.team))}.`] : []),
    ...(profiteers.length > 0 ? [`The inquiry into profiteering named ${listed(profiteers.map(the.team))}.`] : []),
  ];
}
