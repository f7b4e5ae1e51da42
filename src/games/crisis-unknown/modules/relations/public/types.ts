import type { TeamId } from '../../../public/terms.ts';
import type { Deed } from './deeds.ts';
import type { TemperamentId } from './temperaments.ts';

/** All the times that a team has seen another do one kind of thing. */
export interface Memory {
  team: TeamId;
  deed: Deed;
  /** The latest in which it was done. */
  round: number;
  times: number;
  /** From 0 to 1: how much that round's deeds count. */
  weight: number;
  /** What was left of earlier rounds' by then. */
  earlier: number;
}

/** What one team makes of another. */
export interface Opinion {
  /** From 0 to 1: the odds that it keeps its word. */
  trust: number;
  /** From -1 to 1: how it has treated us lately. */
  goodwill: number;
  /** The memory that weighs most against it, if one still weighs. */
  grudge: Memory | undefined;
}

/** What the debrief tells of a team. */
export interface Recollection {
  team: TeamId;
  temperament: TemperamentId;
  memories: Memory[];
}

export type RelationsErrand = { type: 'denounce'; team: TeamId };

/** `when` is the round in which the promise was broken. */
export type RelationsEvent = { type: 'denounced'; accuser: TeamId; team: TeamId; when: number };
