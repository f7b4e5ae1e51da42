import { CORPORATION_ROLES, NATION_ROLES } from '../roles.ts';
import type { Clocks } from './reference.ts';
import { FEWEST_OF_A_KIND } from './terms.ts';
import { RULEBOOK } from './variants.ts';

export const SMALLEST_CAST = FEWEST_OF_A_KIND * (NATION_ROLES.length + CORPORATION_ROLES.length);

const CLOCKS: readonly (keyof Clocks)[] = [
  'briefing',
  'planning',
  'play',
  'pulse',
  'bid',
  'place',
  'purchase',
  'project',
  'partnershipTurn',
];

/** The settings for one person among autopilots: the shortest game, and no clock. */
export const UNHURRIED: Readonly<Record<string, number>> = {
  rounds: RULEBOOK.fewestRounds,
  ...Object.fromEntries(CLOCKS.map((clock) => [`clocks.${clock}`, 0])),
};

/** The teams and things that the practice of each role is set among. */
export const PRACTICE = {
  nation: 'eu',
  corporation: 'cube',
  rival: 'china',
  operation: 'read-sheet',
  resolution: 'sanction-nation',
  army: 'eu:army:1',
  city: 'minsk',
} as const;
