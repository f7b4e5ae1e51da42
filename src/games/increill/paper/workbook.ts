import type { SheetNotes } from '../../../organiser/scenario/notes.ts';

const AREA = { name: 'Its name.', tiles: 'Its tiles, such as D2.' };
const PASSAGE = { name: 'Its name.', from: 'The tile at one end.', to: 'The tile at the other.' };
const PLACE = { x: 'In tiles from the west edge.', y: 'In tiles from the north edge.' };

export const sheets: SheetNotes[] = [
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
];
