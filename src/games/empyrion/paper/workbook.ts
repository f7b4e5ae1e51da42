import type { SheetNotes } from '../../../organiser/scenario/notes.ts';
import { DECK_SIZES } from '../content.ts';
import { RULEBOOK } from '../public/cards.ts';

const FLAVOUR = 'The line in italics on its card.';

function sizeOf(deck: keyof typeof DECK_SIZES): string {
  const { min, max } = DECK_SIZES[deck];
  return `Its counts add up to between ${min} and ${max}, and any size but ${RULEBOOK[deck]} is a variant.`;
}

export const sheets: SheetNotes[] = [
  {
    name: 'Resources',
    path: 'resources',
    about: `The resource deck. ${sizeOf('resources')}`,
    notes: { id: 'The resource.', count: 'Its cards in the deck.', flavour: FLAVOUR },
  },
  {
    name: 'Buildings',
    path: 'buildings',
    about: 'You may reword them. The rulebook fixes their order, costs and Influence.',
    notes: {
      id: 'The building.',
      name: 'Its short name.',
      fullName: 'Its name in the rules.',
      'cost.named': 'The resources that its cost names.',
      'cost.misc': 'Further cards of any resource.',
      influence: 'What it is worth.',
      flavour: FLAVOUR,
    },
  },
  {
    name: 'Citizens',
    path: 'citizens',
    about: `The Citizen deck. ${sizeOf('citizens')}`,
    notes: {
      id: 'Lower-case letters and hyphens.',
      name: 'The name on its card.',
      count: 'Its cards in the deck.',
      effect: 'What playing it does.',
      flavour: FLAVOUR,
    },
  },
];
