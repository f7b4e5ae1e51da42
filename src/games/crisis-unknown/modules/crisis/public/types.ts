import type { Operation, Story } from '../../../public/reference.ts';
import type { FrontId, RegionId, TeamId } from '../../../public/terms.ts';
import type { Effect } from '../../../public/vocabulary.ts';
export interface Front {
  title: string;
  text: string;
  progress: number;
  need: number;
}

export interface CrisisStatus extends Story {
  brokeIn: number;
  /** What the response, from 0 to 100, has to reach. */
  threat: number;
  /** Each front must also reach this percentage of its need. */
  leastPercent: number;
  fronts: Record<FrontId, Front>;
  /** The rules that it changed, and what it does at the end of each round. */
  effects: Effect[];
  eachRound: Effect[];
  /** What the world stands to lose. */
  stakes: Effect[];
  operations: Operation[];
  /** On the map: stations to keep a unit at, an outbreak that armies contain, or rogue units to destroy. */
  hazard: 'stations' | 'contagion' | 'uprising';
  /** The stations, the infected regions, or where rogue units appear. */
  regions: RegionId[];
}

export type CrisisRuling = { type: 'break-crisis' };

export type CrisisEvent =
  | { type: 'omen'; text: string }
  | { type: 'crisis'; title: string; text: string }
  | { type: 'aid'; team: TeamId | null; front: string; amount: number }
  | { type: 'outbreak'; regions: RegionId[]; status: 'spread' | 'contained' };
