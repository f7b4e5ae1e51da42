import { listed, plural } from '../../engine/words.ts';
import type { Schedule } from '../../protocol/schedule.ts';

export const WEEKDAYS = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'];

/** Every evening, where this device is. */
export function usualCalendar(): Schedule {
  return { at: '20:00', zone: Intl.DateTimeFormat().resolvedOptions().timeZone };
}

/** "Deadlines on Monday and Thursday at 20:00, London time". */
export function describeSchedule(schedule: Schedule): string {
  if ('hours' in schedule) return `${plural(schedule.hours, 'hour')} a turn`;
  const days = WEEKDAYS.filter((_, index) => schedule.days?.includes(index + 1) ?? true);
  const place = schedule.zone.split('/').at(-1)?.replaceAll('_', ' ');
  return `Deadlines ${days.length === WEEKDAYS.length ? 'every day' : `on ${listed(days)}`} at ${schedule.at}, ${place} time`;
}
