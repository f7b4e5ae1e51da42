import { listed } from '../../../engine/words.ts';
import { CARD_NAMES, FACES, RULEBOOK_DECK, RULEBOOK_WAR_LINE, sizeOf } from './cards.ts';
import type { Content } from './types.ts';

/** Each way in which a table departs from the rulebook. */
export function variantsOf({ deck, warLine }: Content): string[] {
  const changes = FACES.filter((face) => deck[face] !== RULEBOOK_DECK[face]).map(
    (face) => `${deck[face]} × ${CARD_NAMES[face]} (not ${RULEBOOK_DECK[face]})`,
  );
  return [
    warLine !== RULEBOOK_WAR_LINE && `The War Line is full at ${warLine} cards, not ${RULEBOOK_WAR_LINE}.`,
    changes.length > 0 && `The deck of ${sizeOf(deck)} cards has ${listed(changes)}.`,
  ].filter((variant) => variant !== false);
}
