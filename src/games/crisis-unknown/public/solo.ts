import { CORPORATION_ROLES, NATION_ROLES } from '../roles.ts';
import { NO_CLOCKS } from './alone.ts';
import { ENOUGH_OF_A_KIND } from './terms.ts';
import { RULEBOOK } from './variants.ts';

export const SMALLEST_CAST = ENOUGH_OF_A_KIND * (NATION_ROLES.length + CORPORATION_ROLES.length);

/** The settings of a lesson: the rulebook's shortest game, and no clock. */
export const UNHURRIED: Readonly<Record<string, number>> = { rounds: RULEBOOK.fewestRounds, ...NO_CLOCKS };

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
