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

const meter = { running: false, left: 0 };

/** Outside a budget this does nothing. */
export function spend(work: number): void {
  if (meter.running) charge(work);
}

function charge(work: number): void {
  meter.left -= work;
  if (meter.left < 0) throw new Overrun();
}

/** Runs a synchronous task, and tells `spent` its work even if it fails. Inside another budget it shares that one. */
export function withinBudget<Result>(budget: number, task: () => Result, spent?: (work: number) => void): Result {
  if (meter.running) return task();
  meter.running = true;
  meter.left = budget;
  try {
    return task();
  } finally {
    meter.running = false;
    spent?.(budget - Math.max(0, meter.left));
  }
}
