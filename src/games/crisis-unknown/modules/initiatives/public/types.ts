import type { Cast } from '../../../public/board.ts';
import type { Playable } from '../../../public/reference.ts';
import type { CityId, MarketId, TeamId } from '../../../public/terms.ts';
import type { Effect, Measure, Targets } from '../../../public/vocabulary.ts';
import type { Role } from '../../../roles.ts';

export const INITIATIVE_PHASES = ['planning', 'play'] as const;

/** An `accord` needs the consent of the team that it is aimed at, and a `forecast` is judged as the round ends. */
export const INITIATIVE_KINDS = ['public', 'secret', 'accord', 'forecast'] as const;
export type InitiativeKind = (typeof INITIATIVE_KINDS)[number];

/** By one role in one phase. */
export const MOST_PROPOSALS = 6;

/** What one role may do on its own authority. It is never aimed at that role's own team. */
export interface Initiative extends Playable {
  role: Role;
  phase: (typeof INITIATIVE_PHASES)[number];
  kind: InitiativeKind;
  /** A forecast has its `effects` if its `measure` has gone up by `rise`, and `otherwise` if not. */
  measure?: Measure;
  rise?: number;
  otherwise?: Effect[];
}

/** An initiative that was taken this round. */
export interface Undertaking {
  id: string;
  team: TeamId;
  initiative: string;
  targets: Targets;
  status: 'done' | 'proposed' | 'signed' | 'declined' | 'withdrawn' | 'forecast' | 'met' | 'missed';
  /** What a forecast's measure must reach. */
  goal?: number;
  /** Over days, it was proposed in the phase before, and lapses with this one. */
  carried?: true;
}

/** What a team can pay with. */
export interface Means {
  team: TeamId;
  capital: number;
  /** Null before the round's vote cards are dealt, when a loss comes out of the deal. */
  votes: number | null;
  influence: Record<CityId, number>;
  shares: Record<MarketId, number>;
}

export interface InitiativeAsk extends Cast {
  type: 'initiative';
  role: Role;
  /** What the role may still choose in this phase. */
  menu: Initiative[];
  means: Means;
  /** Its proposal that waits for an answer. */
  withdrawable: string | null;
  /** How many accords it has proposed in this phase. */
  proposals: number;
}

export interface AccordAsk {
  type: 'accord';
  proposal: Undertaking;
  accord: Initiative;
  means: Means;
}

export type InitiativesAsk = InitiativeAsk | AccordAsk;

export interface InitiativesAnswers {
  initiative: { type: 'take-initiative'; initiative: string; targets: Targets } | { type: 'withdraw-accord' };
  accord: { type: 'answer-accord'; accept: boolean };
}

export type InitiativesEvent = { type: 'initiative' } & Undertaking;
