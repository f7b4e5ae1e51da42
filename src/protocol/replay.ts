import type { z } from 'zod';
import type { Seat } from '../engine/types.ts';
import type { swingSchema } from './answers.ts';
import type { FormerName, TableInfo } from './messages.ts';
import type { Patch } from './patch.ts';

/** Whose eyes a replay is seen through: a seat's, a spectator's, or those of someone to whom every secret is open. */
export type Viewpoint = Seat | 'public' | 'open';

/** How many steps' views are sent together. */
export const STEPS_PER_REEL = 40;

/** A moment at which a viewpoint saw something happen. */
export interface Step {
  /** Its place in the journal, which is the same from every viewpoint. */
  entry: number;
  /** How many events had been seen by then. */
  events: number;
}

/** All of a replay but its views. */
export interface ReplayIndex {
  table: TableInfo;
  reference: unknown;
  events: unknown[];
  formerNames: FormerName[];
  steps: Step[];
  /** How often the match was rewound. Reels with another count belong to another ending. */
  rewinds: number;
}

export interface Reel {
  /** A patch for each step, to the view of the step before. The first replaces everything. */
  views: Patch[];
  rewinds: number;
}

/** For each seat, how it stood at the end of each round or turn. */
export type Swing = z.infer<typeof swingSchema>;
