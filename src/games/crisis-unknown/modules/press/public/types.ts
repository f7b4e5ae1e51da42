import type { Seat } from '../../../../../engine/types.ts';
import type { Phase } from '../../../phases.ts';
import type { TeamId, TeamKind } from '../../../public/terms.ts';
import type { Goods } from '../../../public/views.ts';
import type { Goal } from '../../../public/vocabulary.ts';
import type { Role } from '../../../roles.ts';
import type { Sheet } from '../../planning/public/types.ts';
import type { Pledge } from '../../trade/public/types.ts';

/** A reporter's place among the reporters, from 0. */
export type Paper = number;

/** Something true that a team has kept to itself. None of it was typed by a player. */
export type Secret = { team: TeamId } & (
  | { kind: 'sheet'; round: number; sheet: Sheet }
  | { kind: 'holdings'; round: number; goods: Goods }
  | { kind: 'spying'; round: number; on: TeamId; operation: string | null; amount: number }
  | { kind: 'promise'; round: number; to: TeamId; pledge: Pledge }
  /** `place` is among its team's secret objectives. */
  | { kind: 'objective'; place: number; title: string; goal: Goal }
);

export interface Leak {
  round: number;
  secret: Secret;
  printed: boolean;
}

export const STANCES = ['own-up', 'deny'] as const;
export type Stance = (typeof STANCES)[number];

/** Who took typed words out of print. Only a facilitator gives a reason. */
export type Removal = { by: 'facilitator'; reason: string } | { by: 'author' | 'host' | 'readers' };

interface Printed {
  /** Its place among the stories, from 0. */
  id: number;
  paper: Paper;
  round: number;
  phase: Phase;
}

export interface Article extends Printed {
  kind: 'article';
  text: string;
}

/** The game words it, so nothing that a reporter types can carry its mark. */
export interface Expose extends Printed {
  kind: 'expose';
  secret: Secret;
  /** A denial is `disproved` by the next exposé of the same team, which `disproves` it. */
  answer: 'awaited' | 'silence' | 'disproved' | Stance;
  disproves: boolean;
  /** What its subject typed in reply. */
  words: string;
}

/** It keeps a story's place, and none of what it said. */
export interface PulledStory extends Printed {
  kind: 'pulled';
  was: 'article' | 'expose';
}

export type Story = Article | Expose | PulledStory;

/** All of the press that is public. Typed words are kept here and never in an event, so that they can be taken back. */
export interface Press {
  /** By paper. */
  seats: Seat[];
  stories: Story[];
}

export interface Tip {
  round: number;
  about: TeamId | null;
  text: string;
  /** Null when it is anonymous. */
  from: { seat: Seat; team: TeamId } | null;
}

export type AimKind =
  'exposes' | 'nations' | 'corporations' | 'vendetta' | 'favour' | 'confessions' | 'denial' | 'sources' | 'record';

/** A reporter's objective. */
export interface Aim {
  kind: AimKind;
  team: TeamId | null;
}

export interface AimView extends Aim {
  value: number;
  target: number;
}

/** What one reporter knows. */
export interface NewsdeskView {
  paper: Paper;
  /** Empty while objectives are sealed. The first is public. */
  aims: AimView[];
  /** The team that this round's leak will come from. */
  beat: TeamId | null;
  leaks: Leak[];
  tips: Tip[];
}

export interface PressOversight {
  desks: NewsdeskView[];
  /** By story, the seats that have reported it. */
  reports: { story: number; seats: Seat[] }[];
}

export interface NewsroomAsk {
  type: 'newsroom';
  paper: Paper;
  /** The teams that can be chosen as the beat: none once the leak has come. */
  beats: TeamId[];
  beat: TeamId | null;
  articlesLeft: number;
  /** The leaks that are fresh and unprinted, by their place among the reporter's. */
  leaks: { leak: number; barred: string | null }[];
}

export interface ReaderAsk {
  type: 'reader';
  roles: Role[];
  papers: Paper[];
  teams: TeamId[];
  tipsLeft: number;
  /** The stories with typed words that this seat has not reported. */
  reportable: number[];
}

export interface ReplyAsk {
  type: 'reply';
  story: number;
  kind: TeamKind;
}

export type PressAsk = NewsroomAsk | ReaderAsk | ReplyAsk;

export interface PressAnswers {
  newsroom: { type: 'dig'; team: TeamId } | { type: 'run-story'; text: string } | { type: 'expose'; leak: number };
  reader:
    | { type: 'tip'; paper: Paper; about: TeamId | null; text: string; signed: boolean }
    | { type: 'report-story'; story: number };
  reply: { type: 'reply'; stance: Stance; words: string };
}

/** With `replyOnly`, an exposé stays and loses its subject's words. */
export type PressRuling = { type: 'pull'; story: number; replyOnly?: true };

export type PressEvent =
  | { type: 'story'; story: number; paper: Paper }
  | { type: 'replied'; story: number; paper: Paper }
  | { type: 'pulled'; paper: Paper; replyOnly: boolean; removal: Removal }
  /** For its reporter alone. */
  | { type: 'leak'; paper: Paper };
