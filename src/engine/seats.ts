import { range } from './lists.ts';
import type { Seat } from './types.ts';

/** Every other seat, clockwise from this one. */
export function seatsAfter(seat: Seat, players: number): Seat[] {
  return range(players - 1).map((offset) => (seat + 1 + offset) % players);
}

/** A seat's part of a win that its winners split evenly. */
export function shareOfWin(seat: Seat, winners: readonly Seat[]): number {
  return winners.includes(seat) ? 1 / winners.length : 0;
}
