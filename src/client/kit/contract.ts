import type { ComponentType, ReactNode } from 'react';
import type { Actor, Narration, Outcome, PublicTypes, Seat } from '../../engine/types.ts';
import type { Asked, Deadline, SeatInfo } from '../../protocol/messages.ts';
import type { Step } from './coaching.ts';

export type { Asked, Deadline, SeatInfo };

/** All that a game's screens are handed. They draw it and report a choice; they never work out a secret. */
export interface TableProps<T extends PublicTypes> extends Narration<T> {
  view: T['view'];
  /** Every event that this viewer has seen, oldest first. */
  events: readonly T['event'][];
  /** The last of those, to be marked on the pieces: the viewer's own last move, and all that has happened since. */
  recent: readonly T['event'][];
  /** The role on show. Someone with several switches between them, and a spectator has none. */
  actor: Actor | undefined;
  /** The same, unless it is the facilitator. */
  seat: Seat | undefined;
  seats: readonly SeatInfo[];
  /** The name that this viewer goes by as a facilitator. */
  facilitatorName: string;
  /** The seats whose people are connected. */
  online: readonly Seat[];
  decisions: readonly Asked<T['ask']>[];
  /** The same person's roles that are not on show. */
  otherRoles: readonly Pick<TableProps<T>, 'decisions' | 'act'>[];
  /** Every running clock, by name. */
  clocks: Readonly<Record<string, Deadline>>;
  outcome: Outcome | null;
  /** The game is being watched again, so nothing may interrupt. */
  replay?: true;
  /** It is the public table beside a curtain, which nothing may cover. */
  curtained?: boolean;
  /** Whether a move is still on its way. */
  sending: boolean;
  /** Resolves once the move is saved and the view shows it, or to false when it is refused. The shell says why. */
  act(decision: string, action: T['action']): Promise<boolean>;
  /** What was last given to `draft` for a decision, on any screen or device. Nothing once that decision has closed. */
  drafted<Form>(decision: string | undefined): Form | undefined;
  /**
   * Keeps an unsent answer on the server, as secret as the move. `form` is plain JSON, and `action` is what is played if
   * time runs out and it is legal then. The decision need not be open yet. With neither, the draft is thrown away.
   */
  draft(decision: string, form?: unknown, action?: T['action']): void;
}

export interface FinalProps<T extends PublicTypes> extends TableProps<T> {
  /** How the game swung, if its screens give a `swing`. */
  chart: ReactNode;
}

export interface Screens<T extends PublicTypes = PublicTypes> {
  Table(props: TableProps<T>): ReactNode;
  /** Who won and why. The shell adds the rematch. */
  Final(props: FinalProps<T>): ReactNode;
  /** How to chart the game's `standing` for the final screen. */
  swing?: SwingChart<T>;
  /** A table that has a plan gives its `variants`. */
  Rules(props: { reference: T['reference']; variants?: readonly string[] | undefined }): ReactNode;
  narrate(event: T['event'], narration: Narration<T>): string | undefined;
  /** Whether an event goes on with the move before, as the outcome of a reaction does, so that the two are told as one. */
  isSequel?(event: T['event']): boolean;
  /** Whether an event does nothing to those whom it names, as when a turn begins. Any other is news to them. */
  isRoutine?(event: T['event']): boolean;
  /**
   * For a game with too many events to read them all aloud: whether a screen reader should tell this viewer of one. Such a
   * game has alerts of its own for what befalls a player, time-outs included. Its screens open before its old events have
   * arrived, and must pass over the `UNLOADED` that stands for each.
   */
  isNews?(event: T['event'], view: T['view']): boolean;
  /** The news that is read out however much more comes after it. */
  isHeadline?(event: T['event']): boolean;
  /** Whether a required decision has a standing answer, which the server will give, so that it is no turn. */
  isAnsweredInAdvance?(ask: T['ask']): boolean;
  /** For a question whose `Prompt` may be on another screen: what to say of it in front of an open sheet. */
  wordQuestion?(ask: T['ask'], actor: Actor, reference: T['reference']): { title: string; detail: string } | undefined;
  /** No seat knows what another does not, so a device that is passed round needs no curtain. */
  hidesNothing?: true;
  /** Why this viewer cannot chat just now. */
  silence?(view: T['view']): string | undefined;
  /** What happened before a late arrival took over their seat. */
  CatchUp?(props: TableProps<T>): ReactNode;
  /** What the coach says in each of the game's lessons. */
  coaching?(table: TableProps<T>, lesson: string): Step<T>[];
  /** Fetches what only those who run a hall need. */
  loadHall?(): Promise<HallScreens<T>>;
}

export interface SwingChart<T extends PublicTypes = PublicTypes> {
  /** What is counted, as in "Points". */
  title: string;
  /** What it is counted after, as in "Round". */
  step: string;
  line(seat: Seat, props: TableProps<T>): { name: string; colour: string };
}

/** A game's part of the console and the projector. The shell adds the clock, the seats, the staff and rewinding. */
export interface HallScreens<T extends PublicTypes = PublicTypes> {
  timetable(props: TableProps<T>): Timetable;
  /** Buttons beside the clock, for what the rules let a facilitator do about the phase. */
  PhaseControls(props: TableProps<T>): ReactNode;
  desks: readonly Desk<T>[];
  /** It fills a 16:9 screen, and is handed the public view alone. */
  Projector(props: TableProps<T>): ReactNode;
}

export interface Timetable {
  /** Its name, as in "Round 2, Planning". */
  phase: string;
  /** The name of the phase's clock, whether or not it is running. */
  clock: string;
  deadline: Deadline | undefined;
  /** How long the rest would take once that clock has run out, if each phase ran its full time. */
  secondsAfter: number;
}

/** One tab of the console. */
export interface Desk<T extends PublicTypes = PublicTypes> {
  title: string;
  /** Whether this game has it. Without this, every game does. */
  when?(props: TableProps<T>): boolean;
  /** How many things wait there. */
  waiting?(props: TableProps<T>): number;
  /** Whether this is where a decision is made, and so where "Go to the table" leads. */
  answers?(ask: T['ask']): boolean;
  Panel(props: TableProps<T>): ReactNode;
}

/** How one person plays a game against bots. Whatever it leaves out is as usual. */
export interface Solo {
  players?: number;
  seat?: Seat;
  options?: Readonly<Record<string, unknown>>;
}

export interface Brief {
  aim: string;
  turn: string;
  /** What catches a beginner out. */
  catch: string;
}

/** The little of a game that every page loads: its box, and the way to fetch the rest. */
export interface GameManifest {
  id: string;
  title: string;
  tagline: string;
  /** How long a game takes, as in "10 min". */
  length: string;
  credit: string;
  /** Enough to begin playing, for someone who has had no lesson. */
  brief?(reference: unknown): Brief;
  solo?: Solo;
  /** By part of its print kit: the label of a button with which a facilitator prints that part alone. */
  printouts?: Record<string, string>;
  /** An SVG that fills a 16:10 box. */
  Cover: ComponentType;
  load(): Promise<Screens>;
}
