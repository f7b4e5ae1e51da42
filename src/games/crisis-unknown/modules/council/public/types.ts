import type { Cast } from '../../../public/board.ts';
import type { Resolution } from '../../../public/reference.ts';
import type { NationId } from '../../../public/terms.ts';
import type { Targets } from '../../../public/vocabulary.ts';
export const RESOLUTION_KINDS = ['security', 'humanitarian', 'sanctions'] as const;

export type ResolutionKind = (typeof RESOLUTION_KINDS)[number];

export const THRESHOLDS = ['quarter', 'third', 'majority'] as const;

export type Threshold = (typeof THRESHOLDS)[number];

export interface Motion extends Omit<Resolution, 'targets'> {
  /** Null for free text. */
  resolution: string | null;
  targets: Targets;
  proposer: NationId | null;
  votes: Record<NationId, number>;
  passed: boolean;
}

export interface Council {
  /** The cards dealt as Play started, which fix every threshold. Zero before then. */
  cards: number;
  motions: Motion[];
  /** Every resolution passed in the game. */
  passed: { round: number; title: string; kind: ResolutionKind; backers: NationId[] }[];
}

export interface CouncilAsk extends Cast {
  type: 'council';
  nation: NationId;
  votes: number;
  securityVotes: number;
  /** Those not yet passed. `placed` is this nation's cards, and `short` what the motion still lacks. */
  motions: { id: string; kind: ResolutionKind; placed: number; short: number }[];
  /** The motions passed this round. */
  settled: string[];
  mayPropose: boolean;
  freeText: boolean;
  /** Over days nothing passes until Play ends, so a motion can take more cards than it needs. */
  countedLater?: true;
}

/** Over days, resolutions are proposed in Planning, so that every visitor to Play finds them all. */
export interface ProposalAsk extends Omit<CouncilAsk, 'type'> {
  type: 'proposal';
}

export type CouncilAction =
  /** Null is the hand. */
  | { type: 'vote'; from: string | null; to: string | null; cards: number }
  | { type: 'propose'; resolution: string; targets: Targets }
  | { type: 'propose-text'; title: string; text: string };

export interface CouncilAnswers {
  council: CouncilAction;
  proposal: Exclude<CouncilAction, { type: 'vote' }>;
}

export type CouncilRuling = { type: 'table-motion' } & Omit<Resolution, 'id' | 'targets'>;

export type CouncilEvent =
  | { type: 'tabled'; title: string; resolution: string | null; proposer: NationId | null; targets: Targets }
  /** `from` and `to` are the motions' titles. */
  | { type: 'voted'; nation: NationId; from: string | null; to: string | null; cards: number }
  /** Over days, at the count. */
  | { type: 'fell'; title: string; targets: Targets; short: number }
  | { type: 'passed'; title: string; resolution: string | null; backers: NationId[]; targets: Targets };
