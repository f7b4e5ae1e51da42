import type { Names } from './names.ts';
import type { Rule } from './numbers.ts';
import type { Wording } from './say.ts';
import type { TeamId, Theater } from './terms.ts';
export interface CauseParams {
  /** A title from the scenario, or what a person typed. */
  text?: string;
  team?: TeamId;
  theater?: Theater;
  rule?: Rule;
  number?: number;
}

/** By a cause's id, its words. An id is stored, so it never changes, and its words may. */
export type Wordings = Record<string, Wording | ((params: CauseParams, names: Names) => string)>;

export function titled({ text = '' }: CauseParams): string {
  return text;
}
