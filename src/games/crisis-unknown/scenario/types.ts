import type { ResolutionKind, Threshold } from '../modules/council/public/types.ts';
import type { CrisisStatus } from '../modules/crisis/public/types.ts';
import type { Ending, Operation, Reference } from '../public/reference.ts';
import type { FrontId, RegionId, TeamId } from '../public/terms.ts';
import type { Effect, Goal } from '../public/vocabulary.ts';

/** What `Scenario.crisis` says to have one drawn in secret. */
export const BY_LOT = 'random';
/** What `Autopilot.helpers` says to let each team decide for itself. */
export const SELF_INTEREST = 'self-interest';
/** The needs of a crisis are written for this many rounds of it and for the standard means, and scale with both. */
export const CRISIS_ROUNDS = 3;
/** About what the full house cast has in a round: Support, vote cards, the square root of its units, Capital, games won and officers. */
export const STANDARD_MEANS: Record<FrontId, number> = {
  planning: 120,
  council: 32,
  map: 6,
  markets: 120,
  partnerships: 6.7,
  operations: 8,
};

/** What only the team reads. */
export interface Brief {
  /** The team's. */
  id: TeamId;
  tips: string[];
  /** Told in the epilogue if it is the nation, or the corporation, with the largest share of its objectives. */
  legacy: string;
}

export interface Aim {
  title: string;
  /** In its conditions and effects, `$self` is the team. */
  goal: Goal;
  /** Its sentence in the epilogue, when it is met in full and when it is not. */
  met: string;
  missed: string;
}

export interface Objective extends Aim {
  id: string;
  team: TeamId;
  /** Each team has one that is. */
  public: boolean;
  /** The team that has the opposite aim. */
  rival?: TeamId;
  /** It was dealt as one side of a contest, so its rival is a secret until the epilogue. */
  contest?: true;
  /** With any team in `without` left out, this takes its place, under the same id and with no rival. */
  alternate?: Aim & { without: TeamId[] };
}

/** A secret objective that may be dealt. In its sentences, `{places}` are those that its goal names, and `{rival}` its rival. */
export interface Template extends Aim {
  id: string;
  /** The teams that it may fall to. */
  teams: TeamId[];
  /** No hand has two of one kind. */
  kind?: string;
  /** It is dealt to two of its teams at once, with the same lot, and only one of them can meet it. */
  contest?: boolean;
  /** Each list in its goal is cut to this many, by lot. */
  draw?: number;
  /** It is aimed at one of these, by lot, which its goal may call `$nation` or `$corporation`. */
  rivals?: TeamId[];
  /** It is dealt only with this storyline, as it is with any that its goal follows. */
  storyline?: string;
}

/**
 * What adds 1 to each front:
 * - planning: a Support of relief on a sheet
 * - council: a card on the crisis's motion, when it passes or else when Play ends
 * - map: see `Crisis.hazard`
 * - markets: a Capital donated
 * - partnerships: a game won on the crisis, or Expert backing spent on research
 * - operations: the `aid` effects of the crisis's operations, and each nation that read the omens before it broke
 */
export interface FrontPlan {
  id: FrontId;
  title: string;
  text: string;
  need: number;
}

/** A sign of things to come, which could be of any of its crises. */
export interface Omen {
  id: string;
  text: string;
  crises: string[];
}

export interface Crisis {
  id: string;
  title: string;
  text: string;
  /** Its own, which give it away: told in order when the pool has none left for it, and all by the time that it breaks. */
  omens: string[];
  /** What a nation learns by investigating the omens. */
  meaning: string;
  threat: number;
  doubt: number;
  temptations: CrisisStatus['temptations'];
  leastPercent: number;
  /** One for each module. */
  fronts: FrontPlan[];
  /** Tabled in each of its rounds, with the id `CRISIS`. */
  motion: { title: string; text: string; kind: ResolutionKind; threshold: Threshold; effects: Effect[] };
  /** As it breaks, before the income of the first round of the game's second half. */
  effects: Effect[];
  /** At the end of each of its rounds, after the hazard. */
  eachRound: Effect[];
  /** If it is not beaten: after the last round, and before objectives are tallied. */
  stakes: Effect[];
  /** Open to every Intelligence Officer once it has broken. */
  operations: Operation[];
  /**
   * - stations: at the end of a round, each of `regions` with a nation's unit in it adds 1 to the map's front.
   * - contagion: `regions` start infected. At the end of a round each infected region with a nation's army in it is
   *   cleared and adds 1; then `spread` land regions beside those still infected catch it, by lot.
   * - uprising: a rogue unit of `power` appears in each of `regions` as it breaks, and `spread` more at the end of each
   *   round, by lot. They attack any nation's units that share their region. Each one destroyed adds 1.
   * - floods: in each round `spread` of `regions` are drawn by lot. At its end each with a nation's unit in it or offshore
   *   adds 1, and each of the rest costs `power` stability to the nation whose homeland or city it is.
   * - landings: as stations, but one that two nations or more attend together adds 3.
   * - convoys: at the end of a round, each of the seas in `regions` that a nation controls adds 1, and pays it `power` Capital.
   */
  hazard: CrisisStatus['hazard'];
  regions: RegionId[];
  spread: number;
  power: number;
  endings: Ending[];
}

/** How a team's chapter opens. The first whose `percent` its share of objectives reaches is told. The last has 0. */
export interface Verdict {
  id: string;
  percent: number;
  /** `{team}` stands for its name. */
  nation: string;
  corporation: string;
}

export interface Epilogue {
  verdicts: Verdict[];
  /** The last chapter: the first of these that holds, and then the legacies of the leading nation and corporation. */
  futures: Ending[];
}

export interface Autopilot {
  /** The share of teams, drawn by lot, that are made to help with the crisis. The rest then refuse to. */
  helpers: number | typeof SELF_INTEREST;
}

/** All of the game's content: what everyone may read, and what stays on the server. */
export interface Scenario extends Reference {
  briefs: Brief[];
  /** Those that a team has in every game. The rules are handed the dealt ones here too. */
  objectives: Objective[];
  pool: Template[];
  /** How many each team is dealt from the pool, in a game of the rulebook's length and in a shorter one. */
  hand: { long: number; short: number };
  crises: Crisis[];
  /** One is drawn by lot as each round before the crisis starts. */
  omens: Omen[];
  /** The id of the one that the organiser picked, or `BY_LOT`. */
  crisis: string;
  epilogue: Epilogue;
  autopilot: Autopilot;
}
