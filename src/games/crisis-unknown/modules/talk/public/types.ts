import type { Cast } from '../../../public/board.ts';
import type { Reason } from '../../../public/reasons.ts';
import type { Area, CityId, Field, MarketId, RegionId, TeamId } from '../../../public/terms.ts';
import type { Motion } from '../../council/public/types.ts';
import type { Memory } from '../../relations/public/types.ts';
import type { Guidance, Intention } from './guidance.ts';

/** How a remark is worded. Any team may take any tone, so a tone hints at a temperament and never names it. */
export const TONES = ['warm', 'shrewd', 'blunt', 'wary', 'breezy'] as const;
export type Tone = (typeof TONES)[number];

export const FEELINGS = ['friendly', 'neutral', 'cool', 'hostile'] as const;
export type Feeling = (typeof FEELINGS)[number];

/** How far the speaker takes the listener's word. */
export const CREDITS = ['full', 'fair', 'little', 'none'] as const;
export type Credit = (typeof CREDITS)[number];

/** A team `hurts` the listener by backing a motion against it. */
export const STANCES = ['backs', 'hurts', 'abstains'] as const;
export type Stance = (typeof STANCES)[number];

export const BARE_WISHES = ['support', 'capital', 'peace', 'crisis', 'amends'] as const;

/** Something that the listener could do for the speaker. */
export type Wish =
  | { type: (typeof BARE_WISHES)[number] }
  | { type: 'contract'; area: Area }
  | { type: 'vote'; motion: string }
  | { type: 'target'; team: TeamId }
  | { type: 'cities'; cities: CityId[] }
  | { type: 'markets'; markets: MarketId[] }
  | { type: 'project'; field: Field | null };

export type Remark =
  | { type: 'vote'; motion: string; stance: Stance; reason: Reason }
  | { type: 'attack'; reason: Reason }
  | { type: 'arm'; region: RegionId; reason: Reason }
  | { type: 'pact'; step: 'offer' | 'accept' | 'end'; reason: Reason }
  | { type: 'warning' | 'reproach' | 'thanks'; memory: Memory }
  | { type: 'wants'; wishes: Wish[] }
  /** `wishes` are what would improve it. */
  | { type: 'opinion'; feeling: Feeling; credit: Credit | null; reason: Reason | null; wishes: Wish[] }
  | { type: 'denial' | 'invitation' };

export type Question = { topic: 'wants' | 'opinion' | 'attack' } | { topic: 'vote'; motion: string };

/** A question that has been put in this phase. */
export interface Query {
  id: string;
  from: TeamId;
  to: TeamId;
  question: Question;
  answered: boolean;
  /** Over days, it was put in the phase before, and lapses with this one. */
  carried?: true;
}

/** What may be spoken of. */
export interface Subjects extends Cast {
  /** This round's motions, passed or not. */
  tabled: string[];
  /** The team's own objectives. */
  objectives: string[];
}

/** Talk's part of the desk. */
export interface Talking extends Subjects {
  /** Those that the team has put in this phase. */
  queries: Query[];
  /** Whether it makes remarks unasked. */
  speaks: boolean;
}

export interface QuestionAsk extends Subjects {
  type: 'question';
  query: Query;
}

export interface RemarksAsk extends Subjects {
  type: 'remarks';
  team: TeamId;
  /** The listener of each that it has made in this phase. */
  told: TeamId[];
}

export interface IntentionsAsk {
  type: 'intentions';
  stated: Statement | null;
}

export interface Statement {
  intentions: Intention[];
  /** With the rest of the team. What a player has left to the autopilot is their own affair. */
  shared: boolean;
}

export type TalkAsk = QuestionAsk | RemarksAsk | IntentionsAsk;

export type TalkErrand =
  | { type: 'ask'; to: TeamId; question: Question }
  | { type: 'guide'; guidance: Partial<Guidance> }
  /** The rules cannot tell whether any people are playing, so an autopilot that sees some asks for the floor. */
  | { type: 'speak-up' };

export interface TalkAnswers {
  /** An answer that comes `atOnce` finds the asker still looking, and so is no news to them. */
  question: { type: 'respond'; tone: Tone; remark: Remark; atOnce?: true };
  remarks: { type: 'say'; to: TeamId; tone: Tone; remark: Remark };
  intentions: { type: 'intend' } & Statement;
}

interface Message {
  from: TeamId;
  to: TeamId;
  /** Those that it mentions, since they leave the board with the round. */
  motions: Pick<Motion, 'id' | 'title' | 'targets'>[];
}

export interface Said extends Message {
  type: 'said';
  tone: Tone;
  remark: Remark;
  /** The title of the speaker's public objective, if that is given as a reason. */
  aim?: string;
  answer?: 'at-once' | 'later';
}

export interface Asked extends Message {
  type: 'asked';
  question: Question;
}

export type TalkEvent = Said | Asked;
