import { idsOf } from '../public/lookup.ts';
import { AFRICAN_CITIES, CITIES, MIDDLE_EAST } from './cities.ts';
import { NATIONS } from './nations.ts';
import { atLeast, byDegrees, byId, cities, forRounds, seas, stability, track } from './shorthand.ts';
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
  summit: {
    teams: EVERY_NATION,
    contest: true,
    draw: 3,
    title: 'Host the world summit',
    goal: byDegrees(2, cities(idsOf(CITIES))),
    met: 'It won the summit from {rival}, and the hotels were full for a month.',
    missed: 'It never found the votes to take the summit from {rival}.',
  },
  'pacific-lanes': {
    teams: ['usa', 'china', 'japan', 'australia'],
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
    goal: forRounds(4, atLeast(4, stability())),
    met: 'At home, the fever broke.',
    missed: 'At home, nobody could agree on what had happened.',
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
