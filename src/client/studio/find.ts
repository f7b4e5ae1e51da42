import { capitalised } from '../../engine/words.ts';
import type { Path } from '../kit/studio.ts';
import { withEdit } from './blanks.ts';
import { type Guide, NAMING } from './guide.ts';
import { withIdFromName } from './references.ts';
import { partsOf, type Shape, valueAt } from './shape.ts';

/** A script with no capitals may have no spaces either, so its words are found anywhere. */
const IN_A_WORD = '\\p{Lu}\\p{Ll}\\p{M}\\p{N}';

export interface Passage {
  path: Path;
  text: string;
}

/** All that its writer can type freely: no id, reference, colour or picture. */
export function passagesIn(guide: Guide, content: unknown): Passage[] {
  const visit = (shape: Shape, value: unknown, path: Path): Passage[] => {
    if (shape.kind === 'text') {
      const isFree = !shape.pattern && !guide.isHidden(content, { path, shape }) && !guide.hints(content, path).refers;
      return isFree && typeof value === 'string' ? [{ path, text: value }] : [];
    }
    if (shape.kind === 'list' && Array.isArray(value))
      return value.flatMap((item, index) => visit(shape.item, item, [...path, index]));
    if (!value) return [];
    return partsOf(shape, value).flatMap((part) => visit(part.shape, valueAt(value, [part.key]), [...path, part.key]));
  };
  return visit(guide.shape, content, []);
}

/**
 * Cuts a text so that each odd piece is the words sought: whole, and as they are typed or as they would open a sentence.
 * A {word} that the game fills in is passed over.
 */
export function cutAt(text: string, words: string): string[] {
  if (words === '') return [text];
  const forms = [words, capitalised(words)].map((form) => form.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  const pieces: string[] = [];
  let done = 0;
  for (const found of text.matchAll(new RegExp(`(^|[^{${IN_A_WORD}])(${forms.join('|')})(?![${IN_A_WORD}])`, 'gu'))) {
    const [whole, lead = '', match = ''] = found;
    pieces.push(text.slice(done, found.index) + lead, match);
    done = found.index + whole.length;
  }
  return [...pieces, text.slice(done)];
}

/** It is as if each had been retyped, so a name takes its id with it. */
export function withReplaced(guide: Guide, content: unknown, words: string, instead: string): unknown {
  const swap = (piece: string, index: number): string =>
    index % 2 === 0 ? piece : piece === words ? instead : capitalised(instead);
  return passagesIn(guide, content).reduce((changed, { path, text }) => {
    const pieces = cutAt(text, words);
    if (pieces.length === 1) return changed;
    const edited = withEdit(guide, changed, path, pieces.map(swap).join(''));
    return NAMING.includes(`${path.at(-1)}`) ? withIdFromName(guide, edited, path.slice(0, -1)) : edited;
  }, content);
}
