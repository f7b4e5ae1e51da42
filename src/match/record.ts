import type { Config, Game } from '../engine/game.ts';
import { range } from '../engine/lists.ts';
import type { Logged } from '../engine/log.ts';
import type { CastSeat, Plan, PlanRequest } from '../engine/plan.ts';
import { Refusal } from '../engine/refusal.ts';
import type { Outcome, Seat } from '../engine/types.ts';
import type {
  Admission,
  Attendance,
  ChatLine,
  CustomScenario,
  Deadline,
  FormerName,
  HallInfo,
  HeldMove,
  MatchRef,
  Pace,
  PauseReason,
  PersonInfo,
  StaffInfo,
  Status,
  TimeOut,
} from '../protocol/messages.ts';
import type { Memo } from '../protocol/report.ts';
import type { Schedule } from '../protocol/schedule.ts';

/** The version of the shapes in this file, which are stored. */
export const FORMAT = 2;

/** Whoever makes a table. */
export const ORGANISER_ID = 0;

/** What never changes about a match. */
export interface Header extends MatchRef {
  /** The version of the game that `content` was written by. */
  version: number;
  content: unknown;
  pace: Pace;
  facilitator: Config['facilitator'];
  /** Whether players may ask the strong bot for a move. */
  hints?: boolean;
  /** The match that it is a rematch of. */
  previous?: MatchRef;
  /** The id of the lesson that it is, if it is one. */
  lesson?: string;
  /** Absent when its content is the game's own, with whatever settings were chosen. */
  scenario?: CustomScenario;
  /** The 256 bits that all of its randomness comes from. No message carries them. */
  secret: string;
}

/** What does change. Each journal entry holds a patch to it. */
export interface MatchRecord {
  format: typeof FORMAT;
  /** Everyone whom the table knows: its players, those who are expected, the host and the staff. */
  people: Person[];
  /** The id of the person who hosts. */
  host: number;
  /** The last id that was given to a person or an admission, so that none is reused. */
  joined: number;
  /** How many links and codes have been made, so that none is made twice. */
  issued: number;
  admissions: PendingAdmission[];
  chairs: Chair[];
  /** The level of a bot that takes a seat, once the host has chosen one. */
  botLevel?: string;
  /** Absent unless the table was made for so many people and minutes. */
  plan?: StoredPlan;
  /** Only at the daily pace. */
  schedule?: Schedule;
  formerNames: StoredFormerName[];
  hall: HallRecord | null;
  play: Play | null;
  rematch: MatchRef | null;
  /** They hold its staff's names, so they are deleted with it. */
  rehearsals?: MatchRef[];
  /** What the memos answer, each from one round on. With no facilitator, the `reader` is the host who asked. */
  questions?: { from: number; text: string | null; reader: (PersonInfo & { plays: boolean }) | null }[];
  /** By person. They are outside `play`, so that a move need not copy them. */
  memos?: Record<number, StoredMemo[]>;
  /** By their places in the whole chat, in the order of their removal. */
  removedLines?: number[];
}

export interface StoredMemo extends Memo {
  /** Null when it is for the facilitators. */
  reader: number | null;
}

/** The plan itself is kept, so that a later planner changes no match. Its settings go on top of the header's content. */
export interface StoredPlan extends Plan {
  request: PlanRequest;
  /** The settings that the host chose, which no plan changes. */
  ownKeys: string[];
  /** The seats that only its earlier plans had. Their codes may have been printed. */
  former?: PlannedPlace[];
}

export interface PlannedPlace extends CastSeat {
  id: string;
}

/** The lasting thing. Seats, hosting, a device, links and badges are what a person has. */
export interface Person extends PersonInfo {
  /** The name that a roster gave them. */
  listedAs: string | null;
  attends: Attendance;
  /** Someone with a duty has no seat. */
  duty: StaffInfo['kind'] | null;
  /** Null unless they have a device. */
  tokenHash: string | null;
  /** Oldest first, and each outranks those after it. Their device is shown the last. */
  links: PrivateLink[];
  /** Newest first. */
  badges: BadgeCode[];
  /** For someone who is expected: the ids of their places that a teammate covers, or that are left out. */
  kept: string[];
  /** Where they are, in online play. */
  room: string | null;
  muted?: true;
  /** Their device is passed between several people. */
  shares?: true;
}

export interface PrivateLink {
  key: string;
  /** A token that was issued through it, which becomes the person's when it arrives. */
  offeredTokenHash: string | null;
}

export interface BadgeCode {
  code: string;
  used: boolean;
}

export interface PendingAdmission extends Admission {
  tokenHash: string;
  askedAt: number;
}

/** What a seat was called until the log had this many events. */
export interface StoredFormerName extends Omit<FormerName, 'events'> {
  until: number;
}

export interface HallRecord extends HallInfo {
  /** The teams that play, once some have been left out or brought in. */
  teams: string[] | null;
  /** By place, for those that no longer have the code that they began with. */
  seatCodes: Record<string, string>;
  voiceLinks: Record<string, string>;
}

/** With both a person and a bot, the bot is standing in. */
export interface Chair {
  person: number | null;
  bot: string | null;
}

export interface Play {
  state: unknown;
  /** How often each stream of randomness has been used. */
  draws: Record<string, number>;
  /** By the name of each running clock. */
  deadlines: Record<string, Deadline>;
  /** When each of the facilitator's open decisions appeared. */
  askedAt: Record<string, number>;
  /** Oldest first. Each is as secret as the move. */
  held: (HeldMove & { seat: Seat })[];
  /** By seat, for those whose time has run out since they last made a move. */
  timeOuts: Record<Seat, TimeOut>;
  pause: { at: number; reason: PauseReason } | null;
  /** When the clocks were last given back time, so that no two nodes give back the same. */
  mendedAt: number | null;
  checkpoints: Checkpoint[];
  rewinds: number;
  outcome: Outcome | null;
  /** From 1, once there has been a second. */
  sitting?: number;
  /** The rounds after which a sitting ends, once the host has departed from the plan's. */
  breaks?: number[];
  /** This and the rest are kept only at the daily pace. By seat: the turns missed in a row, and the last acted in or missed. */
  attendance?: Record<Seat, { missed: number; activeIn?: string | undefined; missedIn?: string | undefined }>;
  /** Who has had notice of the latest turn, and whether the last of them has been told so. */
  told?: { turn: string; people: number[]; last: boolean };
  /** The times of the deadlines of which people have been warned. */
  warnedOf?: number[];
  /** The latest turn whose clock was stopped, in case it goes on. */
  interrupted?: { turn: string; at: number; deadline: Deadline };
}

/** The start of a phase. */
export interface Checkpoint {
  name: string;
  /** The entry that began it, which has a snapshot. */
  seq: number;
  /** The length of the log after that entry. */
  events: number;
}

export interface StoredChatLine extends ChatLine {
  /** The people who were there to read it, when not everyone was. */
  to?: number[];
}

/** What one entry adds to the match's history. */
export interface EntryOutput {
  /** A rewind cuts the log back to this length. */
  keptEvents?: number;
  events?: Logged[];
  chat?: StoredChatLine[];
}

export function statusOf({ play }: MatchRecord): Status {
  if (!play) return 'lobby';
  return play.outcome ? 'finished' : 'playing';
}

export function emptyChair(): Chair {
  return { person: null, bot: null };
}

export function personWithId({ people }: MatchRecord, id: number): Person {
  const person = people.find((one) => one.id === id);
  if (!person) throw new Refusal('conflict', 'That person is no longer at this table.');
  return person;
}

export function hostOf(record: MatchRecord): Person {
  return personWithId(record, record.host);
}

export function seatsOf({ chairs }: MatchRecord, person: Person): Seat[] {
  return seatsWhere(chairs, (chair) => chair.person === person.id);
}

/** The seats that people are playing for themselves. */
export function peopleSeats({ chairs }: MatchRecord): Seat[] {
  return seatsWhere(chairs, ({ bot }) => bot === null);
}

export function sitterOf({ people, chairs }: MatchRecord, seat: Seat): Person | undefined {
  return people.find((person) => person.id === chairs[seat]?.person);
}

function seatsWhere(chairs: readonly Chair[], fits: (chair: Chair) => boolean): Seat[] {
  const seats: Seat[] = [];
  chairs.forEach((chair, seat) => {
    if (fits(chair)) seats.push(seat);
  });
  return seats;
}

export function botLevelOf({ botLevel = 'standard' }: Pick<MatchRecord, 'botLevel'>): string {
  return botLevel;
}

/** A plan's autopilots are in their seats from the first. */
export function chairFor(record: Pick<MatchRecord, 'botLevel'>, planned: CastSeat | undefined): Chair {
  return { person: null, bot: planned?.autopilot ? botLevelOf(record) : null };
}

export function emptyLobby(game: Game, players: number, plan?: StoredPlan, botLevel?: string): MatchRecord {
  return {
    format: FORMAT,
    people: [],
    host: ORGANISER_ID,
    joined: ORGANISER_ID,
    issued: 0,
    admissions: [],
    chairs: range(players).map((seat) => chairFor({ botLevel }, plan?.cast[seat])),
    ...(botLevel && { botLevel }),
    ...(plan && { plan }),
    formerNames: [],
    hall: game.hall ? { openSeats: true, online: false, teams: null, seatCodes: {}, voiceLinks: {} } : null,
    play: null,
    rematch: null,
  };
}
