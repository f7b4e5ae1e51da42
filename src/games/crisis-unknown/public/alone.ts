// Every page loads this with the game's box, so it loads nothing itself.
import type { Clocks } from './reference.ts';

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

export const NO_CLOCKS = Object.fromEntries(CLOCKS.map((clock) => [`clocks.${clock}`, 0]));

/** The options of a table for one person, who is a whole nation: the shortest plan, and no clock. */
export const ALONE: Readonly<Record<string, number>> = { people: 1, minutes: 45, ...NO_CLOCKS };
