import { count } from '../../engine/lists.ts';
import type { SeatInfo, TableInfo } from '../../protocol/messages.ts';

export const isExpected = ({ person }: SeatInfo): boolean => person?.attends === 'expected';
const hasCome = (seat: SeatInfo): boolean => seat.person !== null && !isExpected(seat);

export function headsPresent({ seats }: TableInfo): number {
  return new Set(seats.filter(hasCome).map(({ person }) => person?.id)).size;
}

/** Whether some have come, but too few for the table's plan. */
export function isShort(table: TableInfo): boolean {
  const present = headsPresent(table);
  return table.plan !== null && present > 0 && present < table.plan.request.people && emptySeats(table) > 0;
}

export function emptySeats({ seats }: TableInfo): number {
  return count(seats, (seat) => !seat.autopilot && !hasCome(seat));
}
