import { CRISIS_UNKNOWN_SETTINGS, CRISIS_UNKNOWN_TOPICS } from './crisis-unknown-topics.ts';
import type { Topic } from './topic.ts';

const FLAVOUR = 'The line in italics on its card.';
const AREA = { name: 'Its name.', tiles: 'Its tiles, such as D2.' };
const PASSAGE = { name: 'Its name.', from: 'The tile at one end.', to: 'The tile at the other.' };
const PLACE = { x: 'In tiles from the west edge.', y: 'In tiles from the north edge.' };

/** The sheets of each game's workbook, and the notes on its Settings sheet. */
export const TOPICS: Record<string, { settings?: Record<string, string>; topics: Topic[] }> = {
  'crisis-unknown': { settings: CRISIS_UNKNOWN_SETTINGS, topics: CRISIS_UNKNOWN_TOPICS },
  empyrion: {
    topics: [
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
    ],
  },
  increill: {
    topics: [
      {
        name: 'Land',
        path: 'map.rows',
        about: 'The map from north to south, a letter for each tile.',
        item: 'tiles',
        notes: { '': '~ is sea, H the Hold, a Anyita, p Plusia, f Fysin, t Tescoth, o Poland and c Corer.' },
      },
      { name: 'Faults', path: 'map.faults', about: 'The tiles along each fault.' },
      { name: 'Volcanoes', path: 'map.volcanoes', about: 'The tile of each volcano.' },
      { name: 'Coasts', path: 'map.coasts', about: 'The tiles that each tsunami reaches.' },
      { name: 'Ranges', path: 'map.ranges', about: 'Mountains, which a landslide can close.', notes: AREA },
      {
        name: 'Shelters',
        path: 'map.shelters',
        about: 'The twelve places where a shelter may appear.',
        notes: { name: 'Its name.', tile: 'Its tile, such as G2.' },
      },
      { name: 'Straits', path: 'map.straits', about: 'Ways over water that are always open.', notes: PASSAGE },
      {
        name: 'Crossings',
        path: 'map.crossings',
        about: 'Ways to the islands, which rise as the sea floor spreads.',
        notes: { ...PASSAGE, from: 'Its tile on the mainland.', to: 'Its tile on the island.' },
      },
      { name: 'Camps', path: 'map.camps', about: 'Where a party starts when its continent is rolled.' },
      { name: 'Forests', path: 'map.forests', about: 'Scenery, which changes no rule.', notes: AREA },
      {
        name: 'Lettering',
        path: 'map.lettering',
        about: 'The names written on the chart.',
        notes: { text: 'What it says.', style: 'How it is drawn.', ...PLACE, angle: 'In degrees, clockwise.' },
      },
      { name: 'Ornaments', path: 'map.ornaments', about: 'Where the ornaments lie, in tiles from the north-west.' },
    ],
  },
};
