import type { z } from 'zod';
import type { Game } from '../engine/game.ts';
import type { Planner } from '../engine/plan.ts';
import type { RefusalCode } from '../engine/refusal.ts';
import type { Actor, LessonInfo, Outcome, Place, Post, Seat, Setting, Station } from '../engine/types.ts';
import type {
  arrivedSchema,
  badgeSchema,
  formerNameSchema,
  foundSchema,
  givenHintSchema,
  matchRefSchema,
  personSchema,
  planPreviewSchema,
  planSchema,
  tablePlanSchema,
} from './answers.ts';
import type { Patch } from './patch.ts';
import type { Memo } from './report.ts';
import type { Schedule } from './schedule.ts';

export type Status = 'lobby' | 'playing' | 'finished';
export type Pace = 'normal' | 'instant' | 'rehearsal' | 'daily';

export interface Problem {
  code: RefusalCode | 'internal';
  message: string;
}

export interface GameInfo extends Pick<Game, 'id' | 'title' | 'players'> {
  /** The numbers of players that it can seat. */
  sizes: number[];
  settings: (Setting & { value: unknown })[];
  bots: string[];
  facilitated: boolean;
  /** Whether a host can allow hints. */
  hints: boolean;
  lessons: LessonInfo[];
  /** Null unless it can be planned for so many people and minutes. */
  planner: Pick<Planner<unknown>, 'limits' | 'usual'> | null;
}

export interface ServerInfo {
  /** Whether other devices cannot reach this server. */
  loopbackOnly: boolean;
  /** Where they can, likeliest first, as told to a browser on the server's own machine. */
  addresses: string[];
  /** Whether the host has named the one address, which every browser is then told. */
  named: boolean;
  /** Whether it takes the server's key to make a table. */
  asksForKey: boolean;
}

export type MatchRef = z.infer<typeof matchRefSchema>;

/** Someone who is `expected` is on the roster and has not come yet. One who is `swapping` waits for a new device. */
export type Attendance = 'device' | 'paper' | 'expected' | 'swapping';

export type PersonInfo = z.infer<typeof personSchema>;

export interface PlaceInfo extends Omit<Place, 'roles'> {
  /** The plan expects nobody for it. */
  autopilot?: true;
}

export type PlanInfo = z.infer<typeof planSchema>;

export type TablePlan = z.infer<typeof tablePlanSchema>;
export type PlanPreview = z.infer<typeof planPreviewSchema>;

export interface SeatInfo extends PlaceInfo {
  name: string;
  /** The person that the seat belongs to, even while a bot plays it for them. */
  person: { id: number; attends: Attendance } | null;
  /** The level of the bot that is playing it. */
  bot: string | null;
}

/** A newcomer's request to be let in: as someone whom the table knows, or under a new name in a free seat. */
export interface Admission {
  /** It shows on the newcomer's screen too, which tells two who ask for one name apart. */
  id: number;
  name: string;
  person: number | null;
  seat: Seat | null;
  /** The players who have said yes, while it waits for a second. */
  agreed: number[];
}

export type FormerName = z.infer<typeof formerNameSchema>;
export type BadgeInfo = z.infer<typeof badgeSchema>;
export type Found = z.infer<typeof foundSchema>;
export type Arrival = z.infer<typeof arrivedSchema>;

export interface TableInfo extends MatchRef {
  game: string;
  status: Status;
  pace: Pace;
  /** Only at the daily pace. */
  schedule?: Schedule | undefined;
  facilitator: 'auto' | 'human';
  /** The level of a bot that takes a seat. */
  botLevel: string;
  /** Whether the host has allowed hints. */
  hints: boolean;
  /** The id of the lesson that it is, if it is one. */
  lesson: string | null;
  /** Null unless the host brought their own. */
  scenario: CustomScenario | null;
  /** Each way in which its content departs from the rulebook. */
  variants: string[];
  /** By key, what a custom scenario calls each setting. */
  labels?: Record<string, string>;
  /** Null unless it was made for so many people and minutes. */
  plan: TablePlan | null;
  seats: SeatInfo[];
  host: PersonInfo;
  /** Those who are expected and have no seat just now: their team is left out, or teammates cover their roles. */
  unseated: (PersonInfo & { roles: string })[];
  admissions: Admission[];
  /** Null unless the game is one of many teams. */
  hall: HallInfo | null;
  /** Only in a hall that is being played live. */
  sitting?: Sitting | undefined;
  /** How often it has been rewound. */
  rewinds: number;
  paused: PauseReason | null;
  outcome: Outcome | null;
  rematch: MatchRef | null;
}

/** A table as a list of someone's games shows it. */
export interface TableSummary extends Pick<TableInfo, 'code' | 'game' | 'status' | 'pace' | 'scenario' | 'seats'> {
  /** Whether play is waiting for them. */
  awaited: boolean;
  /** Whether a bot is playing their seat. */
  covered: boolean;
  /** Their deadline, if they are awaited and have one. */
  endsAt: number | null;
}

export interface CustomScenario {
  /** Null if it has no title, or has kept the house scenario's. */
  title: string | null;
}

export interface HallInfo {
  /** Whether the table's code alone may claim a free seat before the start. */
  openSeats: boolean;
  /** Whether people meet in rooms on screen. */
  online: boolean;
}

/** `adjourned` is for between two sittings, `unwatched` when every console and projector has dropped, and `network` for when the players have. */
export type PauseReason = 'asked' | 'closed' | 'adjourned' | 'unwatched' | 'network' | 'overrun' | 'restart' | 'rewind';

/** Whether players are kept from moving, and not only the clock from running. */
export function isClosed(reason: PauseReason | null | undefined): boolean {
  return reason === 'closed' || reason === 'adjourned';
}

export interface Sitting {
  /** From 1. Between two, it is the one that has ended. */
  number: number;
  /** The first that has not had its results. */
  round: number;
  /** The round after which it ends, unless it runs to the end of the game. */
  endsAfter: number | null;
}

export interface StaffInfo extends PersonInfo {
  kind: 'facilitator' | 'projector';
}

/** What a hall's facilitators are shown besides the game. */
export interface Organising {
  /** By seat: the badge of whoever it waits for, or else its own code. Each works once. */
  seatCodes: string[];
  /** The teams that the scenario has and this table does not. */
  leftOut: { id: string; name: string }[];
  staff: StaffInfo[];
  /** By room. */
  voiceLinks: Record<string, string>;
}

/** What they are shown of play. */
export interface Oversight {
  /** The seats that play is waiting for. */
  waitingFor: Seat[];
  /** The phases that play can be rewound to the start of, oldest first. */
  checkpoints: { id: number; name: string }[];
}

/** What the host and facilitators are shown, to keep order. */
export interface Moderating {
  /** By id. */
  muted: number[];
  /** What this round's memo answers. */
  question: string | null;
  posts: Post[];
  /** Whether it has an earlier game or a rematch. */
  inSeries: boolean;
}

/** One person's memos. */
export interface MemoPad {
  round: number;
  /** One for each round so far that has a question. `reader` names the host who asked, where no facilitator did. */
  pages: (Memo & { reader: string | null })[];
}

export interface MeetingRoom {
  id: string;
  name: string;
  /** The ids of the people in it. */
  people: number[];
  /** Over days: those who belong in it, and read what is left there wherever they are. */
  readers?: number[];
}

export interface You {
  /** The host, or a facilitator whom the host has appointed. */
  host: boolean;
  /** The seats that this person holds, and `facilitator` for one who facilitates. */
  actors: Actor[];
  /** Their id, if they have a seat. */
  person: number | null;
  staff: StaffInfo | null;
  /** Who they are, with or without a seat. Null for a spectator. */
  self: PersonInfo | null;
  /** The id of their request, while they wait to be let in. */
  admission: number | null;
  /** Only for a screen that is shared: who each of the tokens `beside` it is, if anyone. */
  company?: (PersonInfo | null)[];
}

/** What an organiser who gave no name is called. */
export const HOST_NAME = 'Host';

export interface Presence {
  online: Seat[];
  spectators: number;
  /** The staff who are connected, by id. */
  staff: number[];
}

export interface PresenceInfo extends Presence {
  /** Whether the host has been gone so long that anyone seated may keep the table going. */
  hostAway: boolean;
}

export interface Deadline {
  /** Milliseconds since 1970, by the server's clock. */
  endsAt: number;
  seconds: number;
  /** When the clock was stopped, if it is not running. */
  pausedAt?: number;
  /** At the daily pace: it has been started again for an outage. */
  restarted?: true;
}

export interface Asked<Ask = unknown> {
  id: string;
  optional: boolean;
  /** It only asks a player to say when they have finished, so it is no turn. */
  signOff?: true | undefined;
  clock?: string | undefined;
  /** For a facilitator: when it appeared, by the server's clock. */
  since?: number | undefined;
  ask: Ask;
}

/** An unsent answer, which the server holds for one seat. */
export interface HeldMove {
  /** It need not be open yet. */
  decision: string;
  /** What is played when time runs out, if it is legal then. Null while the draft is no move. */
  action: unknown;
  /** Whatever the screen needs to show the draft again. */
  form: unknown;
}

/** The last time that a seat's clock ran out. */
export interface TimeOut {
  /** By the server's clock. */
  at: number;
  played: 'draft' | 'default' | 'autopilot';
}

/** Where a move begins, as an index into the events that come with it. */
export interface MoveStart {
  at: number;
  /** The viewer made it, and not a bot or a clock for them. */
  own?: true;
}

export const ONE_MOVE: readonly MoveStart[] = [{ at: 0 }];

/** What the strong bot would do about a decision. */
export type Hint = z.infer<typeof givenHintSchema>;

export interface ChatLine {
  /** Null for a notice from the table itself. */
  from: string | null;
  text: string;
  /** The room that it was said in. */
  room?: string;
  /** Whether it must be seen by those who are not reading the chat. */
  urgent?: true;
}

export const REMOVED_LINE: ChatLine = { from: null, text: 'A message was removed.' };

/** All that one viewer is shown. A part has the same value for everyone who gets it, so it is built only once. */
export interface Parts {
  table: TableInfo;
  you: You;
  presence: PresenceInfo;
  reference: unknown;
  clocks: Record<string, Deadline>;
  public?: unknown;
  facilitator?: unknown;
  organising?: Organising;
  oversight?: Oversight;
  moderating?: Moderating;
  muted?: true;
  rooms?: MeetingRoom[];
  /** By person. */
  [memos: `memos:${number}`]: MemoPad;
  /** By person, for a screen that is shared. */
  [awaited: `awaited:${number}`]: boolean;
  [station: `station:${Seat}`]: Station;
  [voice: `voice:${string}`]: string;
  [team: `team:${string}`]: unknown;
  [seat: `seat:${Seat}`]: unknown;
  /** By the viewer's actors, with commas between. */
  [names: `names:${string}`]: FormerName[];
  [drafts: `drafts:${Seat}`]: HeldMove[];
  /** Null again once the seat's player has made a move. */
  [timeOut: `timeOut:${Seat}`]: TimeOut | null;
  [asks: `asks:${string}`]: Asked[];
}

/** A stretch of what one viewer has been told. */
export interface HistoryPage {
  events?: unknown[];
  /** Left out when the events are `ONE_MOVE`, as most that a screen gets are. */
  moves?: readonly MoveStart[];
  chat?: ChatLine[];
  /** The lines of chat that were sent before and have now been removed, by their places in the viewer's, from 0. */
  removed?: number[];
}

export type HistoryList = 'events' | 'chat';

/** So many events from the start of the history that has this key, and so many lines of its chat after the `older` ones. */
export interface HeldHistory {
  key: string;
  events: number;
  chat?: { older: number; lines: number } | undefined;
}

/** How many events and lines of chat come before those of a first update. */
export interface HistoryMark {
  key: string;
  events: number;
  chat: number;
  /** The chat that the screen holds still stands. This update's lines follow it, and `chat` counts those before it. */
  keepsChat?: true;
  /** The key of its reference, which is the same wherever the reference is. */
  reference: string;
}

export type ServerMessage =
  /** Updates are numbered for each viewer. Number 0 starts afresh, and the rest follow with no gaps. */
  | ({ type: 'update'; n: number; patch: Patch; from?: HistoryMark } & HistoryPage)
  /** What comes just before all that has been sent of one list. */
  | ({ type: 'earlier'; list: HistoryList } & HistoryPage)
  | { type: 'ack'; id: string | number }
  | { type: 'refused'; id?: string | number; error: Problem }
  | { type: 'pong'; now: number }
  /** The next message is long. A browser shows nothing of one until it is whole, and would take the line for dead. */
  | { type: 'coming' }
  /** For a server's staff, and for everyone on a device: what is wrong with the machine, or null once it is put right. */
  | { type: 'trouble'; trouble: string | null }
  /** The socket's credentials are no good, or no longer. Nothing follows. */
  | { type: 'denied'; error: Problem };
