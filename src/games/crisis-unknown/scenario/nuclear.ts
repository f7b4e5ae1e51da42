import type { NuclearAnswers } from '../modules/map/public/warheads.ts';

export const NUCLEAR: NuclearAnswers = {
  motion: {
    title: 'Stand down the warheads',
    text: 'Inspectors are to sit in the silos until the round is over.',
    threshold: 'majority',
  },
  sabotage: {
    title: 'Sabotage the launch',
    text: 'A warhead needs a thousand things to go right. Your agent needs one to go wrong.',
    area: 'espionage',
    cost: 3,
    percent: 35,
  },
  rebuild: {
    title: 'Rebuild the city',
    text: 'Water first, then the bridges. Its people are waiting to come home.',
    area: 'government',
    cost: 4,
    percent: 100,
  },
  cleanUp: {
    title: 'Clear the fallout',
    text: 'It comes off a field at a time, with a spade.',
    area: 'government',
    cost: 3,
    percent: 100,
    cleared: 3,
  },
};
