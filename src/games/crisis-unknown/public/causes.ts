import { CARDS_CAUSES } from '../modules/cards/public/causes.ts';
import { COUNCIL_CAUSES } from '../modules/council/public/causes.ts';
import { CRISIS_CAUSES } from '../modules/crisis/public/causes.ts';
import { INITIATIVES_CAUSES } from '../modules/initiatives/public/causes.ts';
import { MAP_CAUSES } from '../modules/map/public/causes.ts';
import { MARKETS_CAUSES } from '../modules/markets/public/causes.ts';
import { PARTNERSHIPS_CAUSES } from '../modules/partnerships/public/causes.ts';
import { PLANNING_CAUSES } from '../modules/planning/public/causes.ts';
import { PRESS_CAUSES } from '../modules/press/public/causes.ts';
import { TRADE_CAUSES } from '../modules/trade/public/causes.ts';
import type { Names } from './names.ts';
import { type Line, RULES } from './numbers.ts';
import { type CauseParams, titled, type Wordings } from './wordings.ts';
export const CAUSES = {
  founded: 'Founded',
  granted: 'A ruling',
  'special-operation': 'A special operation',
  'stake-returned': 'Stake returned',
  'at-limit': 'Held at the limit',
  undisclosed: 'Cause unknown',
  edge: titled,
  choice: titled,
  operation: titled,
  storyline: titled,
  amendment: titled,
  /** A title or a reason that an earlier version stored with nothing to say of what. */
  unsorted: titled,
  ruling: ({ text }) => `Ruling: ${text}`,
  correction: ({ text }) => `Correction: ${text}`,
  'limited-correction': ({ text }) => `Correction, held at the limit: ${text}`,
  standard: ({ rule }, { say }) => (rule ? say(RULES[rule].label) : ''),
  ...COUNCIL_CAUSES,
  ...MAP_CAUSES,
  ...MARKETS_CAUSES,
  ...PARTNERSHIPS_CAUSES,
  ...PLANNING_CAUSES,
  ...CRISIS_CAUSES,
  ...CARDS_CAUSES,
  ...PRESS_CAUSES,
  ...TRADE_CAUSES,
  ...INITIATIVES_CAUSES,
} satisfies Wordings;

/** Why a number changed, or what a term of a sum stands for. */
export interface Cause extends CauseParams {
  id: keyof typeof CAUSES;
  /** The change was the end of what this began. */
  ranOut?: true;
}

/** What stands for the cause of a change to all who may not know of the act. It is the same whatever the act was. */
export const UNDISCLOSED: Cause = { id: 'undisclosed' };

export function describeCause(cause: Cause, names: Names): string {
  const wording: Wordings[string] = CAUSES[cause.id];
  const words = typeof wording === 'function' ? wording(cause, names) : names.say(wording);
  return cause.ranOut ? `${words} ran out` : words;
}

export function labelOf(line: Line, names: Names): string {
  return 'cause' in line ? describeCause(line.cause, names) : names.say(line.label);
}
