import { CORPORATION_ROLES, NATION_ROLES } from '../roles.ts';
import type { Clocks } from './reference.ts';
import { ENOUGH_OF_A_KIND } from './terms.ts';
import { RULEBOOK } from './variants.ts';

export const SMALLEST_CAST = ENOUGH_OF_A_KIND * (NATION_ROLES.length + CORPORATION_ROLES.length);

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

const NO_CLOCKS = Object.fromEntries(CLOCKS.map((clock) => [`clocks.${clock}`, 0]));

/** The settings of a lesson: the rulebook's shortest game, and no clock. */
export const UNHURRIED: Readonly<Record<string, number>> = { rounds: RULEBOOK.fewestRounds, ...NO_CLOCKS };

/** The options of a table for one person, who is a whole nation: the shortest plan, and no clock. */
export const ALONE: Readonly<Record<string, number>> = { people: 1, minutes: 45, ...NO_CLOCKS };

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
