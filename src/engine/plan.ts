import type { Config } from './game.ts';
import type { Figure, Range, Sample } from './statistics.ts';

/** What each sitting but the first allows for people to remember where they were. */
export const RECAP_SECONDS = 180;

/** The two questions that make a game, and what a host may adjust in the answer. */
export interface PlanRequest {
  people: number;
  /** For each sitting. */
  minutes: number;
  sittings?: number | undefined;
  rounds?: number | undefined;
  /** How many of the people are reporters. */
  press?: number | undefined;
  /** The ids of the teams that play. */
  teams?: readonly string[] | undefined;
  /** How many people each team has already. As many of them as can be keep their team. */
  seated?: Readonly<Record<string, number>> | undefined;
}

export interface CastSeat {
  team: string;
  roles: string[];
  /** Nobody is expected for it. Every other seat is one person's. */
  autopilot?: true;
}

/** The game that fits a group. It is plain JSON, made of ids, so that a match can keep it. */
export interface Plan {
  cast: CastSeat[];
  /** Changes to the content, by dotted path. */
  settings: Record<string, number>;
  /** The rounds after which a sitting ends and another is to come. */
  breaks?: number[];
}

/** A game as its host is told of it. */
export interface Outline {
  rounds: number;
  /** The sum of the timetable, or of its longest sitting. */
  minutes: number;
  /** Sittings count from 1, and are given only if there are several. It is empty for a game over days. */
  timetable: { name: string; minutes: number; sitting?: number }[];
  /** For a game over days: how many there can be. */
  deadlines?: number;
  /** Each way in which it departs from the rulebook, as a sentence. */
  variants: string[];
}

/** What a game adds in order to fit any group and any length of time. */
export interface Planner<Content> {
  /** With the game's own content. */
  readonly limits: Readonly<Record<'people' | 'minutes' | 'sittings' | 'rounds' | 'press', Range>>;
  readonly usual: PlanRequest;
  /** For a game in which other content has room for more people, or for fewer. */
  mostPeople?(content: Content): number;
  /** For a request that is within the limits: its plan, or why it has none. */
  plan(content: Content, request: PlanRequest): Plan | string;
  /** The content has the plan's settings in it. */
  outline(content: Content, cast: readonly CastSeat[], table: Pick<Config, 'daily' | 'breaks'>): Outline;
  /** The few rates by which the lab judges a plan, each with its fair range. */
  targets(sample: Sample, content: Content, cast: readonly CastSeat[]): Figure[];
}
