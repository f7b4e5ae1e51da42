import handshake from 'glyph:shaking-hands';
import spy from 'glyph:spy';
import typeface from '@fontsource/fraunces/files/fraunces-latin-600-normal.woff?inline';
import {
  BACKING_NAMES,
  BACKINGS,
  backingOf,
  CARDS_EACH_NEEDS,
  FACES,
  TACTIC_EFFECTS,
  TACTIC_NAMES,
  tacticOf,
} from '../../games/partnerships/public/cards.ts';
import type { Content } from '../../games/partnerships/public/types.ts';
import { EMBLEMS } from '../../games/partnerships/ui/cards.tsx';
import { manifest } from '../../games/partnerships/ui/manifest.tsx';
import { Rules } from '../../games/partnerships/ui/rules.tsx';
import { type Card, printBacks, printCards } from './cards.ts';
import { type Kit, referenceCard } from './kit.ts';
import { printRules } from './rulebook.ts';
import { bold } from './text/style.ts';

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

export const partnershipsKit: Kit<Content> = {
  manifest,
  accent: '#23384d',
  typeface,
  parts: (booklet, content) => ({
    rules: () => printRules(booklet, <Rules reference={content} />, handshake),
    cards: () => printCards(booklet, PARTNERSHIPS_CARDS),
    backs: () => printBacks(booklet, PARTNERSHIPS_BACKS),
  }),
};
