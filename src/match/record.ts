import type { Config } from '../engine/game.ts';
import type { Logged } from '../engine/log.ts';
import type { Outcome, Seat } from '../engine/types.ts';
import type { ChatLine, Deadline, Pace, Room, Status } from '../protocol/messages.ts';

/** The version of the shapes in this file, which are stored. */
export const FORMAT = 1;

/** What never changes about a match. */
export interface Header extends Room {
  /** The version of the game that `content` was written by. */
  version: number;
  content: unknown;
  pace: Pace;
  facilitator: Config['facilitator'];
  /** The 256 bits that all of its randomness comes from. No message carries them. */
  secret: string;
  hostTokenHash: string;
}

/** What does change. Each journal entry holds a patch to it. */
export interface MatchRecord {
  people: Person[];
  /** How many people have ever joined, so that an id is not reused. */
  joined: number;
  chairs: Chair[];
  play: Play | null;
  rematch: Room | null;
}

export interface Person {
  id: number;
  name: string;
  tokenHash: string;
  /** A token for another device, which replaces the first when it arrives. */
  nextTokenHash: string | null;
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
  outcome: Outcome | null;
}

/** What one entry adds to the match's history. */
export interface Told {
  events?: Logged[];
  chat?: ChatLine[];
}

export function statusOf({ play }: MatchRecord): Status {
  if (!play) return 'lobby';
  return play.outcome ? 'finished' : 'playing';
}

export function emptyChair(): Chair {
  return { person: null, bot: null };
}

export function seatsOf({ chairs }: MatchRecord, person: Person): Seat[] {
  return chairs.flatMap((chair, seat) => (chair.person === person.id ? [seat] : []));
}

/** The seats that people are playing for themselves. */
export function peopleSeats({ chairs }: MatchRecord): Seat[] {
  return chairs.flatMap((chair, seat) => (chair.bot === null ? [seat] : []));
}

export function sitterOf({ people, chairs }: MatchRecord, seat: Seat): Person | undefined {
  return people.find((person) => person.id === chairs[seat]?.person);
}
