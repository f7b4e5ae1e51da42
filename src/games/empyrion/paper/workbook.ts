import type { SheetNotes } from '../../../organiser/scenario/notes.ts';

const FLAVOUR = 'The line in italics on its card.';

export const sheets: SheetNotes[] = [
  {
    name: 'Resources',
    path: 'resources',
    about: 'The resource deck. Its counts add up to 90.',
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
    about: 'The Citizen deck. Its counts add up to 54.',
    notes: {
      id: 'Lower-case letters and hyphens.',
      name: 'The name on its card.',
      count: 'Its cards in the deck.',
      effect: 'What playing it does.',
      flavour: FLAVOUR,
    },
  },
];
