import { Temporal } from 'temporal-polyfill';
import { USUAL_SCHEDULE } from '../../protocol/limits.ts';
import type { Deadline } from '../../protocol/messages.ts';
import type { Schedule } from '../../protocol/schedule.ts';
import type { MatchRecord } from '../record.ts';

export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
/** Someone who looks in once a day must not miss a turn, so each has about a day, even one that summer time shortens. */
const SHORTEST_TURN_MS = 22 * HOUR_MS;

/** When a turn that begins at this moment ends. A time that summer time skips falls an hour later. */
export function deadlineAfter(schedule: Schedule, start: number): number {
  if ('hours' in schedule) return start + schedule.hours * HOUR_MS;
  const { at, zone, days } = schedule;
  const earliest = Math.floor(start) + SHORTEST_TURN_MS;
  const first = Temporal.Instant.fromEpochMilliseconds(earliest).toZonedDateTimeISO(zone).toPlainDate();
  for (let day = first; ; day = day.add({ days: 1 })) {
    const { epochMilliseconds } = day.toZonedDateTime({ timeZone: zone, plainTime: at });
    if (epochMilliseconds >= earliest && (days?.includes(day.dayOfWeek) ?? true)) return epochMilliseconds;
  }
}

export function deadlineFrom({ schedule = USUAL_SCHEDULE }: MatchRecord, start: number): Deadline {
  const endsAt = deadlineAfter(schedule, start);
  return { endsAt, seconds: (endsAt - start) / 1000 };
}

export function startOf({ endsAt, seconds }: Deadline): number {
  return endsAt - seconds * 1000;
}

/** Moves its end, and leaves its start. */
export function putOff(deadline: Deadline, endsAt: number): void {
  deadline.seconds += (endsAt - deadline.endsAt) / 1000;
  deadline.endsAt = endsAt;
}
