import globe from 'glyph:wireframe-globe';
import typeface from '@fontsource/black-ops-one/files/black-ops-one-latin-400-normal.woff?inline';
import { type Card, printBacks, printCards } from '../../../organiser/print/cards.ts';
import { type Kit, referenceCard } from '../../../organiser/print/kit.ts';
import { printRules } from '../../../organiser/print/rulebook.ts';
import { CARD_NAMES, FACES, isAsset } from '../public/cards.ts';
import { effectOf } from '../public/effects.ts';
import { MOST_MONEY_BONUS, MOST_NUKES_BONUS, WAR_PENALTY } from '../public/score.ts';
import type { Content } from '../public/types.ts';
import { variantsOf } from '../public/variants.ts';
import { MOST_PLAYERS } from '../schemas.ts';
import { ART } from '../ui/cards.tsx';
import { manifest } from '../ui/manifest.tsx';
import { Rules } from '../ui/rules.tsx';

export const kit: Kit<Content> = {
  manifest,
  accent: '#6b1616',
  typeface,
  parts: (booklet, content) => ({
    rules: () => printRules(booklet, <Rules reference={content} />, globe),
    cards: () => printCards(booklet, cardsOf(content)),
    backs: () => printBacks(booklet, { Secret: globe }),
  }),
};

function cardsOf(content: Content): Card[] {
  return [
    ...FACES.filter((card) => content.deck[card] > 0).map((card) => ({
      title: CARD_NAMES[card],
      kind: isAsset(card) ? 'Stockpile face down' : 'Order: play face up',
      picture: ART[card],
      text: effectOf(card, content),
      copies: content.deck[card],
    })),
    referenceCard(variantsOf(content).length > 0 ? 'Your turn (variant)' : 'Your turn', MOST_PLAYERS, {
      'Draw a card.': 'Then you may stockpile one card face down, and play one order face up.',
      'War comes': `with ${content.warLine} War cards in the line, or a draw that falls short.`,
      Score: `${content.nukePoints} a Nuke and 1 for each $1m.`,
      'Most Nukes:': `+${MOST_NUKES_BONUS}`,
      'Most Money:': `+${MOST_MONEY_BONUS}`,
      'Filling the line': `without the most Nukes: −${WAR_PENALTY}`,
      ...(content.goingSecond > 0 && { 'Second of two:': `+${content.goingSecond}` }),
    }),
  ];
}
