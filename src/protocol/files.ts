import type { z } from 'zod';
import type { CastSeat } from '../engine/plan.ts';
import type { Place, Seat, TeamRules } from '../engine/types.ts';
import type { rosterPreviewSchema } from './answers.ts';
import type { Attendance, GameInfo, PersonInfo, PlanPreview, SeatInfo } from './messages.ts';

const MEGABYTE = 1024 * 1024;

/** The largest files that an organiser may hand in, and what a workbook may hold once it is unpacked. */
export const FILE_LIMITS = {
  roster: 8 * MEGABYTE,
  scenario: 8 * MEGABYTE,
  unpacked: 32 * MEGABYTE,
} as const;

/** The most that a roster may have, below its headings. */
export const LIST_LIMITS = { rows: 5000, columns: 1000 } as const;

export function tooLargeFor(kind: 'roster' | 'scenario'): string {
  return `The file is larger than the ${megabytes(FILE_LIMITS[kind])} that a ${kind} may be.`;
}

export function megabytes(bytes: number): string {
  return `${bytes / MEGABYTE} MB`;
}

/** A scenario that comes with Brink. */
export interface ExampleInfo {
  id: string;
  title: string;
  introduction: string;
}

/** Something wrong in a file. */
export interface Flaw {
  /** As in "Row 7" or "Sheet Cities, cell C9". */
  where: string;
  cause: string;
}

/** What a roster's column can be taken for, and what an organiser is shown for each. */
export const COLUMN_USES = {
  ignore: 'Not used',
  name: 'Name',
  'first-name': 'First name',
  'last-name': 'Last name',
  team: 'Team',
  'team-choice': 'Choice of team',
  'avoid-team': 'Team ruled out',
  roles: 'Roles',
  'role-choice': 'Choice of role',
  'avoid-role': 'Role ruled out',
  group: 'Group',
  friends: 'Friends',
  apart: 'Keep apart from',
  status: 'Coming or not',
  guests: 'Extra guests',
  tickets: 'Number of tickets',
} as const;
export type ColumnUse = keyof typeof COLUMN_USES;

/** What an organiser says that some columns hold, by their letters. */
export type ColumnChoices = Readonly<Record<string, ColumnUse>>;

export const COLUMN_CHOICES_FORM = `like B=name,D=ignore, with any of ${Object.keys(COLUMN_USES).join(', ')}`;

export function makeColumnChoices(choices: ColumnChoices): string {
  return Object.entries(choices)
    .map(([column, use]) => `${column}=${use}`)
    .join(',');
}

export function parseColumnChoices(text: string): ColumnChoices | undefined {
  const choices: Record<string, ColumnUse> = {};
  for (const pair of text.split(',').filter((part) => part.trim())) {
    const [, column, use = ''] = /^([a-z]{1,3})=([a-z-]+)$/.exec(pair.trim().toLowerCase()) ?? [];
    if (!column || !Object.hasOwn(COLUMN_USES, use)) return undefined;
    choices[column.toUpperCase()] = use as ColumnUse;
  }
  return choices;
}

export type RosterPreview = z.infer<typeof rosterPreviewSchema>;
export type RosterColumn = RosterPreview['columns'][number];
export type CastMember = RosterPreview['cast'][number];
export type CastChange = RosterPreview['changes'][number];

/** What a file holds, once it has been checked. With any flaw, it has no scenario. */
export interface ScenarioPreview {
  flaws: Flaw[];
  /** What was read although the workbook hides it. */
  notes?: string[];
  scenario?: unknown;
  /** The game's settings and sizes with this content. */
  info?: GameInfo;
}

/** A seat, with the ways into it: those of its person, if it has one. */
export interface Badge extends SeatInfo, Place {
  /** The table's code and then the seat's. */
  code: string;
  /** The same code as a link. It works once. */
  link: string;
  /** Never printed, since it works again and again. */
  privateLink: string | null;
}

/** Someone who plays at a table, or is expected to. */
export interface Enrolled extends PersonInfo {
  /** The name that a roster gave them, whatever they are called now. */
  listedAs: string | null;
  attends: Attendance;
  /** None while their team is left out, or while teammates cover all their roles. */
  seats: Seat[];
}

/** What a list of players is read and seated against. */
export interface RosterTable {
  seats: readonly (SeatInfo & Place)[];
  people: readonly Enrolled[];
  teamRules?: TeamRules;
  /** Those that another plan could have, whose teams and roles a list may name too. */
  otherPlaces?: readonly Place[];
  /** How the plan was changed to give these seats, and the ids of those whom that moved. */
  replan?: Omit<NonNullable<RosterPreview['plan']>, 'seats'> & { moved: number[] };
}

/** What a plan must have in order to seat a list, with those who have come and are not on it. */
export interface RosterNeeds {
  people: number;
  press: number;
  /** By the id of each team. */
  seated: Record<string, number>;
}

/** What a match's cast list and print kit are made from. */
export interface PrintData {
  game: string;
  content: unknown;
  badges: Badge[];
  /** Those of the roles that are kept for people who are not in them just now. */
  keptBadges: Badge[];
  people: Enrolled[];
  teamRules?: TeamRules;
  /** For a game that was made from a plan. */
  plan?: PlanPreview & { cast: readonly CastSeat[] };
  /** The public view, once play has begun. */
  view: unknown;
  /** What that view hides, such as what each team was dealt. */
  hidden?: unknown;
}

export const PAPER_SIZES = ['a4', 'letter'] as const;
export type PaperSize = (typeof PAPER_SIZES)[number];
