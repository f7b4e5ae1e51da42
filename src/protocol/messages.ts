import type { RefusalCode } from '../engine/refusal.ts';
import type { Actor, Outcome, Place, Seat, Setting } from '../engine/types.ts';
import type { Patch } from './patch.ts';

export type Status = 'lobby' | 'playing' | 'finished';
export type Pace = 'normal' | 'instant';

export interface Problem {
  code: RefusalCode | 'internal';
  message: string;
}

export interface GameInfo {
  id: string;
  title: string;
  players: { min: number; max: number; usual: number };
  /** The numbers of players that it can seat. */
  sizes: number[];
  settings: (Setting & { value: unknown })[];
  bots: string[];
  facilitated: boolean;
}

export interface ServerInfo {
  /** Whether other devices cannot reach this server. */
  loopbackOnly: boolean;
  /** Where they can, as told to a browser on the server's own machine. */
  addresses: string[];
}

export interface Room {
  id: string;
  code: string;
}

export interface SeatInfo extends Place {
  name: string;
  /** Whether the seat belongs to a person, even while a bot plays it for them. */
  person: boolean;
  /** The level of the bot that is playing it. */
  bot: string | null;
}

export interface TableInfo extends Room {
  game: string;
  status: Status;
  pace: Pace;
  seats: SeatInfo[];
  outcome: Outcome | null;
  rematch: Room | null;
}

export interface You {
  host: boolean;
  /** The seats that this person holds, and `facilitator` for a host who facilitates. */
  actors: Actor[];
}

export interface Presence {
  online: Seat[];
  spectators: number;
}

export interface Deadline {
  /** Milliseconds since 1970, by the server's clock. */
  endsAt: number;
  seconds: number;
}

export interface Asked<Ask = unknown> {
  id: string;
  optional: boolean;
  clock?: string | undefined;
  ask: Ask;
}

export interface ChatLine {
  /** Null for a notice from the table itself. */
  from: string | null;
  text: string;
}

/** All that one viewer is shown. A part has the same value for everyone who gets it, so it is built only once. */
export interface Parts {
  table: TableInfo;
  you: You;
  presence: Presence;
  reference: unknown;
  clocks: Record<string, Deadline>;
  public?: unknown;
  facilitator?: unknown;
  [team: `team:${string}`]: unknown;
  [seat: `seat:${Seat}`]: unknown;
  [asks: `asks:${string}`]: Asked[];
}

export type ServerMessage =
  /** Updates are numbered for each viewer. Number 0 starts afresh, and the rest follow with no gaps. */
  | { type: 'update'; n: number; patch: Patch; events?: unknown[]; chat?: ChatLine[] }
  | { type: 'ack'; id: string | number }
  | { type: 'refused'; id?: string | number; error: Problem }
  | { type: 'pong'; now: number }
  /** The socket's credentials are no good, or no longer. Nothing follows. */
  | { type: 'denied'; error: Problem };
