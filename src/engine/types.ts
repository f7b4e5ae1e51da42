/** The vocabulary that rules, server and screens share. */

/** Seats count from 0. */
export type Seat = number;

export type Actor = Seat | 'facilitator';

/** What a seat is, before anyone sits in it. */
export interface Place {
  /** In a game of many teams: a name that outlasts a change of cast, which renumbers the seats, and of wording. */
  id?: string;
  /** What it is called, in games whose seats differ. */
  role?: string;
  /** For a roster, and never sent to screens: the one or more roles that it holds. Without them, `role` is its only one. */
  roles?: readonly RoleInfo[];
  team?: { id: string; name: string };
}

export interface RoleInfo {
  id: string;
  title: string;
  /** Other words that people write for it. */
  aliases?: readonly string[];
  /** It has no post to keep, so a short team misses it least. */
  floats?: boolean;
}

/** What a roster must know of a game's teams, besides their places. Teams with the same roles are of one kind. */
export interface TeamRules {
  fewestOfAKind?: number;
  /** What the kinds of team are called, singular and plural, where that is not what a heading usually says. */
  kinds?: readonly string[];
  /** Other words that people write for a team, by its name, so that a scenario's own teams answer only to theirs. */
  aliases?: Readonly<Record<string, readonly string[]>>;
}

/** Where the rules put a seat just now. */
export interface Station {
  room: string;
  /** The rooms of its other posts, which it may visit. */
  others?: string[];
  /** Whether it may visit every other room. */
  free: boolean;
  /** Why it may not talk in that room. */
  silence?: string;
}

/** What one viewer sees: each slice that they belong to. A spectator has only the public one. */
export interface View {
  public: unknown;
  team?: unknown;
  seat?: unknown;
  facilitator?: unknown;
  /** Only in the replay of a finished match. */
  secrets?: unknown;
}

/** The types of a game that its players meet. All are plain JSON. */
export interface PublicTypes {
  /** The part of the content that everyone may read. */
  reference: unknown;
  view: View;
  ask: unknown;
  action: unknown;
  event: unknown;
}

export interface Outcome {
  /** Each seat's part of the win, from 0 to 1. A shared win is split; a cooperative one counts whole for each. */
  shares: number[];
  rounds: number;
  /** A short name for the way the game ended, such as `war-line`. */
  ending: string;
}

/** A value in the content that a host is offered when making a table. */
export interface Setting {
  /** Its dotted path in the content. */
  key: string;
  label: string;
  help: string;
  /** A value that the rulebook leaves out, as against a way to play. */
  house?: true;
  /** A value that the rulebook states, so that any other makes the game a variant. */
  variant?: true;
  control:
    | { type: 'number'; min: number; max: number; unit?: string }
    | { type: 'toggle' }
    | { type: 'choice'; choices: readonly { value: string | number; label: string }[] };
}

/** Typed words that everyone can read. */
export interface Post {
  id: number;
  /** Where they appeared. */
  source: string;
  text: string;
}

/** What anyone may know of a lesson. */
export interface LessonInfo {
  id: string;
  title: string;
  summary?: string | undefined;
  /** The learner's. */
  seat: Seat;
}

/** What it takes to tell an event as a sentence. */
export interface Narration<T extends PublicTypes> {
  name(seat: Seat): string;
  reference: T['reference'];
}
