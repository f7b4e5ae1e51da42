import type { Seat } from '../engine/types.ts';
import type { Attendance, GameInfo, SeatInfo } from './messages.ts';

const MEGABYTE = 1024 * 1024;

/** The largest files that an organiser may hand in, and what a workbook may hold once it is unpacked. */
export const FILE_LIMITS = {
  roster: 8 * MEGABYTE,
  scenario: 2 * MEGABYTE,
  unpacked: 32 * MEGABYTE,
} as const;

export function tooLargeFor(kind: 'roster' | 'scenario'): string {
  return `The file is larger than the ${megabytes(FILE_LIMITS[kind])} that a ${kind} may be.`;
}

export function megabytes(bytes: number): string {
  return `${bytes / MEGABYTE} MB`;
}

/** Something wrong in a file. */
export interface Flaw {
  /** As in "Row 7" or "Sheet Cities, cell C9". */
  where: string;
  cause: string;
}

export interface CastMember {
  name: string;
  seats: Seat[];
  /** Whether Brink chose the team or the role. */
  placed: boolean;
}

/** What a roster would do to a table. With any flaw, the cast is empty. */
export interface RosterPreview {
  cast: CastMember[];
  flaws: Flaw[];
  /** What was read in one of several possible ways. */
  notes: string[];
}

/** What a file holds, once it has been checked. With any flaw, it has no scenario. */
export interface ScenarioPreview {
  flaws: Flaw[];
  scenario?: unknown;
  /** The game's settings and sizes with this content. */
  info?: GameInfo;
}

/** A seat, with the ways into it: those of its person, if it has one. */
export interface Badge extends SeatInfo {
  /** The table's code and then the seat's. */
  code: string;
  /** The same code as a link. It works once. */
  link: string;
  /** Never printed, since it works again and again. */
  privateLink: string | null;
}

/** Someone who plays at a table, or is expected to. */
export interface Enrolled {
  id: number;
  name: string;
  /** The name that a roster gave them, whatever they are called now. */
  listedAs: string | null;
  attends: Attendance;
  /** None while their team is left out, or while teammates cover all their roles. */
  seats: Seat[];
}

/** What a match's cast list and print kit are made from. */
export interface Papers {
  game: string;
  content: unknown;
  badges: Badge[];
  /** Those of the roles that are kept for people who are not in them just now. */
  keptBadges: Badge[];
  people: Enrolled[];
  /** The public view, once play has begun. */
  view: unknown;
}

export const PAPER_SIZES = ['a4', 'letter'] as const;
export type PaperSize = (typeof PAPER_SIZES)[number];
