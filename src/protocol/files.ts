import type { Seat } from '../engine/types.ts';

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
