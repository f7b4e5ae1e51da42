import type { PublicTypes, Seat } from './types.ts';

type Stored = PublicTypes & { state: unknown; content: unknown };

/** A figure that a report gives for each person. */
export interface Column {
  title: string;
  /** How it is counted. */
  help: string;
}

/** Something to discuss, drawn from one match. It names teams, and never people. */
export interface Question {
  /** The name of the idea that it shows. */
  idea: string;
  meaning: string;
  happened: string;
  ask: string;
}

export interface CreditedMove<Action = unknown> {
  /** Whose it really was. Nobody's, if a bot made it, or a facilitator for someone who has a device. */
  person: number | undefined;
  seat: Seat;
  decision: string;
  action: Action;
}

/** One change that no rewind has undone. A deadline may play several drafts in one. */
export interface Change<T extends Stored = Stored> {
  moves: CreditedMove<T['action']>[];
  /** The seats for which an autopilot made further moves, which are not listed. */
  covered: Seat[];
  events: T['event'][];
  /** For what no event tells. It is dear for an old save. */
  stateAfter(): T['state'];
}

/** Where a game writes what each person did. What is nobody's is passed over. */
export interface Credits<Key extends string = string> {
  add(person: number | undefined, column: Key, amount: number): void;
  /** A sentence for their own page. */
  note(person: number | undefined, round: number, text: string): void;
}

/** A match from its start, up to any point of play. */
export interface Played<T extends Stored> {
  changes: readonly Change<T>[];
  state: T['state'];
  content: T['content'];
}

/** What a game adds to the attendance, decisions and result that every report has. */
export interface GameReport<T extends Stored> {
  readonly columns: Readonly<Record<string, Column>>;
  credit(played: Played<T>, credits: Credits): void;
  questions(played: Played<T>): Question[];
}
