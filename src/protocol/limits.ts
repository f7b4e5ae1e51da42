/** The sizes that clients and server agree on. Rates are in `server/throttle.ts`. */
export const LIMITS = {
  messageBytes: 64 * 1024,
  nesting: 16,
  nameLength: 40,
  chatLength: 500,
  chatLines: 5000,
  hallChatLines: 50_000,
  questionLength: 200,
  memoLength: 1000,
  linkLength: 500,
  staff: 40,
  /** The people on one device. */
  sharers: 8,
  admissions: 100,
  draftsPerSeat: 8,
  draftBytes: 16 * 1024,
  shortestToken: 22,
  idLength: 200,
  turnHours: 7 * 24,
} as const;

/** For a table at the daily pace whose host has set no other. */
export const USUAL_SCHEDULE = { hours: 24 };

export const CODE_LENGTH = 6;

/** A seat's code is typed after its table's. */
export const SEAT_CODE_LENGTH = 5;

/** How long a host must be gone before the others may carry on without them. */
export const HOST_AWAY_SECONDS = 30;

/** What a clock gets besides, when a device must first be passed to whoever it runs for. */
export const PASSING_SECONDS = 30;

/** How many times faster than life a rehearsal's clocks and bots run. */
export const REHEARSAL_SPEED = 10;

/** No 0, 1, I, L or O, which are mistaken for each other across a room. */
export const CODE_ALPHABET = '23456789ABCDEFGHJKMNPQRSTUVWXYZ';

/** A table’s code as people type it, in any case and with spaces or dashes. */
export function normaliseCode(typed: string): string {
  return typed.toUpperCase().replace(/[\s-]/g, '');
}
