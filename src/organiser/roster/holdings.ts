import type { SeatInfo } from '../../protocol/messages.ts';

/** Each person's seats together, and each free seat by itself, in the table's order. */
export function holdingsOf<Info extends SeatInfo>(seats: readonly Info[]): [Info, ...Info[]][] {
  const holdings = new Map<unknown, [Info, ...Info[]]>();
  for (const seat of seats) {
    const key = seat.person?.id ?? seat;
    const held = holdings.get(key);
    if (held) held.push(seat);
    else holdings.set(key, [seat]);
  }
  return [...holdings.values()];
}
