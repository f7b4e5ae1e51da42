import { Refusal } from './refusal.ts';

/**
 * A budget for the work of one call into a game. It is counted and not timed, so a move passes or fails alike on any
 * machine. The helpers that all rules loop over (lists, draws, copies and events) spend from it, so it also stops what
 * nobody foresaw. A unit is about one look-up.
 */

/** Something asked for more than one match may have. */
export class Overrun extends Refusal {
  constructor(message = 'That would take more work than the server allows one move, so nothing was changed.') {
    super('too-large', message);
  }
}

/** Small enough to stay an unboxed integer. */
const PLENTY = 2 ** 29;

let left = PLENTY;
let budgeted = false;

/** Outside a budget this does nothing. */
export function spend(work: number): void {
  left -= work;
  if (left >= 0) return;
  if (budgeted) throw new Overrun();
  left = PLENTY;
}

/** Runs a synchronous task, and tells `spent` its work even if it fails. Inside another budget it shares that one. */
export function withinBudget<Result>(budget: number, task: () => Result, spent?: (work: number) => void): Result {
  if (budgeted) return task();
  [left, budgeted] = [budget, true];
  try {
    return task();
  } finally {
    const work = budget - Math.max(0, left);
    [left, budgeted] = [PLENTY, false];
    spent?.(work);
  }
}
