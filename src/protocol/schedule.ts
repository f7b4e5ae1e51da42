import { z } from 'zod';
import { LIMITS } from './limits.ts';

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone }));
  } catch {
    return false;
  }
}

/** When the deadlines of a table at the daily pace fall. */
export const scheduleSchema = z.union(
  [
    z.strictObject({ hours: z.int().min(1).max(LIMITS.turnHours).describe('For each turn or phase.') }),
    z.strictObject({
      at: z.string().regex(/^([01]\d|2[0-3]):[0-5]\d$/, 'it must be a time such as 20:00'),
      zone: z.string().max(LIMITS.idLength).refine(isTimeZone, 'it must be a time zone such as Europe/London'),
      days: z.array(z.int().min(1).max(7)).min(1).max(7).optional().describe('Monday is 1. With none, every day.'),
    }),
  ],
  { error: `give hours, from 1 to ${LIMITS.turnHours}, or a time such as 20:00 in a zone such as Europe/London` },
);

export type Schedule = z.infer<typeof scheduleSchema>;
