import type { Adjustment, Finding } from '../engine/lab.ts';
import type { Setting } from '../engine/types.ts';
import type { Flaw } from './files.ts';

/** All that the studio needs to make a game's forms. It holds none of the house scenario's secrets. */
export interface StudioForm {
  /** The JSON Schema of its content. */
  schema: object;
  /** Its workbook's sheets, each with a dotted path in which a star stands for any item. */
  sheets: { name: string; path: string; about: string }[];
  /** By such a path. */
  notes: Record<string, string>;
  settings: Setting[];
  /** A small scenario to start from. */
  template?: unknown;
}

export interface DraftCheck {
  /** In a path, an item of a list is named by its index. */
  problems: { path: (string | number)[]; message: string }[];
  /** What may stand for each picture in the next check. Without it, one that did was not known, so send them whole. */
  digests?: string[];
}

/** As much of a file as could be read. */
export interface OpenedFile {
  game: string;
  content: unknown;
  flaws: Flaw[];
  notes: string[];
}

/** For one run. */
export const LAB_LIMITS = { games: 500, seconds: 240 } as const;

export interface LabRequest {
  people: number;
  /** For a game that is planned. */
  minutes?: number | undefined;
  games: number;
}

/** One line of the lab's answer. Each takes the place of the last. */
export interface LabProgress {
  doing: string;
  /** From 0 to 1. */
  share: number;
  /** How many games the findings rest on. */
  games: number;
  findings: Finding[];
  /** What would have the common goal reached in about half of all games, and how often it was with that change. */
  offer?: Adjustment & { reached: number; games: number };
  remarks: string[];
  finished?: true;
}
