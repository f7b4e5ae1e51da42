import type { CorporationId, TeamId } from '../../../public/terms.ts';
import type { Goal } from '../../../public/vocabulary.ts';
export interface Progress {
  /** From 0 to 1: what the objective would score if the game ended now. */
  completion: number;
  /** The figures behind it. */
  parts: { text: string; value: number; target: number; met: boolean }[];
}

export interface ObjectiveView {
  id: string;
  team: TeamId;
  title: string;
  public: boolean;
  /** The team that has the opposite aim. */
  rival: TeamId | null;
  /** Another team was dealt the same prize. Only a facilitator is told which, until the epilogue. */
  contest?: true;
  goal: Goal;
  /** The option declared, the teams bet on, and the rounds counted so far. */
  declared: string | null;
  bets: TeamId[];
  roundsHeld: number;
  /** The least that it can score, once a round has banked any. */
  banked?: number;
  /** The rounds that were lost to a city in ruins, if any were. The target in `goal` allows for them. */
  excused?: number;
  /** For one of words alone: what a facilitator has said that it scores, from 0 to 1. */
  ruled?: number;
  /** It is words alone in a game with no facilitator, and counts neither for its team nor against it. */
  unscored?: true;
  completion: number;
}

export type ObjectivesErrand = { type: 'declare'; objective: string; option: string } | { type: 'bet'; on: TeamId };

/** What an objective of words alone scores. */
export type ObjectivesRuling = { type: 'judge'; objective: string; percent: number };

export type ObjectivesEvent =
  | { type: 'objective-ruled'; team: TeamId; objective: string; title: string; percent: number; reason: string }
  | { type: 'declared'; team: TeamId; objective: string; option: string; title: string }
  | { type: 'bet'; team: CorporationId; on: TeamId };
