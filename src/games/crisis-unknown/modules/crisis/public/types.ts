import type { Operation, Story } from '../../../public/reference.ts';
import type { FrontId, RegionId, TeamId, TeamKind } from '../../../public/terms.ts';
import type { Effect } from '../../../public/vocabulary.ts';
/** What a crisis does on the map. `scenario/types.ts` has the rule of each. */
export const HAZARDS = ['stations', 'contagion', 'uprising', 'floods', 'landings', 'convoys'] as const;
export type Hazard = (typeof HAZARDS)[number];

/** A way to profit from the crisis, at the world's expense. */
export interface Temptation {
  title: string;
  text: string;
  /** For each round that the crisis lasts: Support cards for a nation, and Capital for a corporation. */
  windfall: number;
}

export interface Front {
  title: string;
  text: string;
  progress: number;
  need: number;
}

export interface CrisisStatus extends Story {
  brokeIn: number;
  /** What the response has to reach. */
  threat: number;
  /** As the last round ends the threat moves by lot, up to this far either way. It is 0 from then on. */
  doubt: number;
  /** The response as this round began. */
  opening: number;
  /** What the cast could give to each front in a round, as the crisis broke. The needs are scaled by it. */
  means: Record<FrontId, number>;
  temptations: Record<TeamKind, Temptation>;
  /** Each front must also reach this percentage of its need. */
  leastPercent: number;
  fronts: Record<FrontId, Front>;
  /** The rules that it changed, and what it does at the end of each round. */
  effects: Effect[];
  eachRound: Effect[];
  /** What the world stands to lose. */
  stakes: Effect[];
  operations: Operation[];
  hazard: Hazard;
  /** Where the hazard is now. */
  regions: RegionId[];
}

export type CrisisRuling = { type: 'break-crisis' };

export type CrisisErrand = { type: 'profiteer' };

export type CrisisEvent =
  | { type: 'omen'; text: string }
  | { type: 'crisis'; title: string; text: string }
  | { type: 'aid'; team: TeamId | null; front: string; amount: number }
  /** The team is not named until the epilogue. */
  | { type: 'profiteered'; threat: number }
  | { type: 'reckoning'; forecast: number; threat: number }
  | { type: 'flood'; regions: RegionId[]; status: 'forecast' | 'held' | 'drowned' }
  | { type: 'outbreak'; regions: RegionId[]; status: 'spread' | 'contained' };
