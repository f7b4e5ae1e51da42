import { idsOf } from '../public/lookup.ts';
import { AFRICAN_CITIES, CITIES, MIDDLE_EAST, PACIFIC_CITIES } from './cities.ts';
import { NATIONS } from './nations.ts';
import { atLeast, atTheEnd, byDegrees, byId, cities, forRounds, more, seas, stability, track } from './shorthand.ts';
import { FOUNDERS } from './storylines.ts';
import type { Template } from './types.ts';

const EVERY_NATION = idsOf(NATIONS);
const SWING_CITIES = ['mexico-city', 'brasilia', 'ankara', 'cairo', 'lagos', 'riyadh', 'new-delhi', 'jakarta', 'hanoi'];

/** The contests between nations, and the aims that several of them share. */
export const NATION_POOL: Template[] = byId({
  swing: {
    teams: EVERY_NATION,
    contest: true,
    draw: 1,
    title: 'The swing vote',
    goal: forRounds(4, atLeast(1, cities(SWING_CITIES))),
    met: 'It kept {places} on its side, for all that {rival} could offer.',
    missed: 'It courted {places} in vain, and so learned what {rival} had been up to.',
  },
  bloc: {
    teams: EVERY_NATION,
    contest: true,
    draw: 3,
    title: 'Lead the southern bloc',
    goal: byDegrees(2, cities([...new Set([...AFRICAN_CITIES, ...MIDDLE_EAST, 'islamabad', 'new-delhi'])])),
    met: 'The southern bloc chose it over {rival}.',
    missed: 'It never parted the southern bloc from {rival}.',
  },
  visit: {
    teams: EVERY_NATION,
    contest: true,
    draw: 1,
    title: 'The state visit',
    goal: atTheEnd(atLeast(1, cities(idsOf(CITIES)))),
    met: 'It was its flags that lined the streets of {places}, and not those of {rival}.',
    missed: 'The red carpet in {places} was never rolled out for it, and {rival} knows why.',
  },
  'pacific-lanes': {
    teams: ['usa', 'china', 'japan'],
    contest: true,
    draw: 1,
    title: 'Guardian of the Pacific lanes',
    goal: forRounds(4, atLeast(1, seas(['philippine-sea', 'sea-of-japan', 'java-sea']))),
    met: 'Shipping in {places} answered to its navy, and not to that of {rival}.',
    missed: 'In {places}, it could never get the better of {rival}.',
  },
  'european-waters': {
    teams: ['usa', 'eu', 'russia', 'uk'],
    contest: true,
    draw: 1,
    title: 'First fleet of Europe',
    goal: forRounds(4, atLeast(1, seas(['north-atlantic', 'north-sea', 'baltic-sea']))),
    met: 'In {places}, the ships of {rival} learned to dip their flags.',
    missed: 'It could not shift {rival} from {places}.',
  },
  calm: {
    teams: ['usa', 'china', 'uk', 'korea'],
    kind: 'home',
    title: 'The home front',
    goal: forRounds(5, atLeast(5, stability())),
    met: 'At home, the fever broke.',
    missed: 'At home, nobody could agree on what had happened.',
  },
  'push-back': {
    teams: FOUNDERS,
    kind: 'cities',
    rivals: ['china'],
    title: 'Push back in the Pacific',
    goal: forRounds(4, more(cities(PACIFIC_CITIES), { type: 'cities', of: ['$nation'], cities: PACIFIC_CITIES })),
    met: 'It had more friends in the Pacific than Beijing could buy.',
    missed: 'One by one, its neighbours made their peace with Beijing.',
  },
  accord: {
    teams: ['eu', 'japan', 'australia'],
    kind: 'story',
    title: 'A deal for the climate',
    goal: byDegrees(3, track('accord')),
    met: 'It kept the climate talks alive when everyone else had gone to bed.',
    missed: 'Its climate diplomacy produced a great deal of warm air.',
  },
});
