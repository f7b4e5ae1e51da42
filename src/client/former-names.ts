import type { Seat } from '../engine/types.ts';
import type { FormerName, SeatInfo } from '../protocol/messages.ts';

/** The seats as they were called at the time of one of a viewer's events. */
export function seatsAt(
  seats: readonly SeatInfo[],
  formerNames: readonly FormerName[],
  event: number,
): readonly SeatInfo[] {
  if (formerNames.length === 0) return seats;
  return seats.map((info, seat) => {
    const then = formerAt(formerNames, seat, event);
    return then ? { ...info, name: then.name, bot: then.bot } : info;
  });
}

export function formerAt(formerNames: readonly FormerName[], seat: Seat, event: number): FormerName | undefined {
  return formerNames.find((former) => former.seat === seat && event < former.events);
}
