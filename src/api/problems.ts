import { Refusal } from '../engine/refusal.ts';
import { LIMITS } from '../protocol/limits.ts';
import type { Problem } from '../protocol/messages.ts';
import { Damage } from '../store/damage.ts';
import { StoreFailure } from '../store/store.ts';

export const STATUS: Record<Problem['code'], number> = {
  malformed: 400,
  unauthorised: 401,
  forbidden: 403,
  'not-found': 404,
  stale: 409,
  conflict: 409,
  unsupported: 409,
  damaged: 409,
  'too-large': 413,
  illegal: 422,
  'too-fast': 429,
  internal: 500,
  unavailable: 503,
};

export function tooLarge(): Refusal {
  return new Refusal('too-large', `A message may be at most ${LIMITS.messageBytes / 1024} kB.`);
}

/** What the sender is told. A fault of ours is reported to the host instead, since its details may hold secrets. */
export function problemFor(error: unknown, report: (error: unknown) => void): Problem {
  if (error instanceof Damage) report(error);
  if (error instanceof Refusal) return { code: error.code, message: error.message };
  report(error);
  if (error instanceof StoreFailure) {
    return { code: 'unavailable', message: error.advice };
  }
  return { code: 'internal', message: 'Something went wrong in Brink, and nothing was changed.' };
}
