import { plural } from '../../../../../engine/words.ts';
import { phrase } from '../../../public/say.ts';
import type { Wordings } from '../../../public/wordings.ts';
export const MAP_CAUSES = {
  battle: 'Battle',
  armed: phrase`A warhead was armed`,
  strike: phrase`Nuclear strike`,
  'homeland-struck': 'The homeland was struck',
  fallout: 'Fallout',
  'carrier-lost': 'A carrier was lost',
  'rogues-destroyed': 'Rogue units destroyed',
  'launch-cancelled': 'Launch cancelled',
  occupation: 'A city was occupied',
  rebuilt: 'Rebuilt',
  orders: 'Orders',
  'base-refunded': 'The base could not be built',
  garrison: 'Garrison',
  power: 'Power',
  air: phrase`Air power`,
  rugged: 'Rugged ground',
  die: 'Die',
  pulse: ({ number }) => `Orders for pulse ${number}`,
  war: ({ theater }, names) => `War in ${theater && names.theater(theater)}`,
  units: ({ number = 0 }) => plural(number, 'unit'),
} satisfies Wordings;
