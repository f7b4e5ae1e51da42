import type { Assignment } from '../../map/bot/index.ts';
import type { Sheet } from '../public/types.ts';

/** Something that Support can buy. `take` writes it on the sheet, or says that it no longer fits. */
export interface Parcel {
  cost: number;
  worth: number;
  take(sheet: Sheet): boolean;
  /** The campaign's mission, if that is what it pays for. */
  assignment?: Assignment;
}

export function parcel(cost: number, worth: number, write: (sheet: Sheet) => unknown): Parcel {
  const take = (sheet: Sheet): boolean => write(sheet) !== false;
  return { cost, worth, take };
}
