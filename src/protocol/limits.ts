/** The sizes that clients and server agree on. Rates are in `server/throttle.ts`. */
export const LIMITS = {
  messageBytes: 64 * 1024,
  nesting: 16,
  nameLength: 40,
  chatLength: 500,
  chatLines: 5000,
  idLength: 200,
} as const;

export const CODE_LENGTH = 6;

/** No 0, 1, I, L or O, which are mistaken for each other across a room. */
export const CODE_ALPHABET = '23456789ABCDEFGHJKMNPQRSTUVWXYZ';

/** A room code as people type it, in any case and with spaces or dashes. */
export function normaliseCode(typed: string): string {
  return typed.toUpperCase().replace(/[\s-]/g, '');
}
