import handshake from 'glyph:shaking-hands';
import spy from 'glyph:spy';
import typeface from '@fontsource/fraunces/files/fraunces-latin-600-normal.woff?inline';
import { type Card, printBacks, printCards } from '../../../organiser/print/cards.ts';
import { type Kit, referenceCard } from '../../../organiser/print/kit.ts';
import { printRules } from '../../../organiser/print/rulebook.ts';
import { bold } from '../../../organiser/print/text/style.ts';
import {
  BACKING_NAMES,
  BACKINGS,
  backingOf,
  CARDS_EACH_NEEDS,
  FACES,
  TACTIC_EFFECTS,
  TACTIC_NAMES,
  tacticOf,
} from '../public/cards.ts';
import type { Content } from '../public/types.ts';
import { EMBLEMS } from '../ui/cards.tsx';
import { manifest } from '../ui/manifest.tsx';
import { Rules } from '../ui/rules.tsx';

export const PARTNERSHIPS_CARDS: Card[] = [
  ...FACES.map((card) => ({
    title: BACKING_NAMES[backingOf(card)],
    kind: 'Partnerships',
    picture: EMBLEMS[backingOf(card)],
    text: [bold(TACTIC_NAMES[tacticOf(card)]), { text: `\n${TACTIC_EFFECTS[tacticOf(card)]}` }],
  })),
  ...BACKINGS.map((backing) => ({
    title: `You need ${BACKING_NAMES[backing]}`,
    kind: 'Secret requirement',
    picture: EMBLEMS[backing],
    text: `The negotiation must end with ${CARDS_EACH_NEEDS} ${BACKING_NAMES[backing]} cards, and ${CARDS_EACH_NEEDS} of your partner’s backing.`,
  })),
  referenceCard('Partnerships', 2, {
    'Set up.': 'Each takes a secret requirement and a card. Deal four face down between you.',
    'Your turn.': 'Draw, discard one of your two cards, and do what it says. No talking.',
    'The end.': 'When a turn leaves one card or none in the deck, turn up the four.',
  }),
];

export const PARTNERSHIPS_BACKS = { Partnerships: handshake, Requirement: spy };

export const kit: Kit<Content> = {
  manifest,
  accent: '#23384d',
  typeface,
  parts: (booklet, content) => ({
    rules: () => printRules(booklet, <Rules reference={content} />, handshake),
    cards: () => printCards(booklet, PARTNERSHIPS_CARDS),
    backs: () => printBacks(booklet, PARTNERSHIPS_BACKS),
  }),
};
