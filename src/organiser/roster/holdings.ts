import { groupBy } from '../../engine/lists.ts';
import type { SeatInfo } from '../../protocol/messages.ts';

/** Each person's seats together, and each free seat by itself, in the table's order. */
export function holdingsOf<Info extends SeatInfo>(seats: readonly Info[]): [Info, ...Info[]][] {
  return [...groupBy(seats, (seat) => seat.person?.id ?? seat).values()];
}
