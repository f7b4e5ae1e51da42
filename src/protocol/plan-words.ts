import { count, groupBy } from '../engine/lists.ts';
import { listed, plural } from '../engine/words.ts';
import type { PlanInfo, PlanPreview } from './messages.ts';

type Seats = PlanPreview['seats'];

export const RULEBOOKS_GAME = 'The rulebook’s game';

/** "1 hour 15 minutes", to the next whole minute. */
export function durationOf(minutes: number): string {
  const whole = Math.ceil(minutes);
  const [hours, rest] = [Math.floor(whole / 60), whole % 60];
  return [hours > 0 && plural(hours, 'hour'), (rest > 0 || hours === 0) && plural(rest, 'minute')]
    .filter(Boolean)
    .join(' ');
}

/** "19 people, 3 rounds, 1 hour 13 minutes". */
export function summaryOf({ request, rounds, minutes, timetable, deadlines }: PlanInfo): string {
  const { sittings = 1 } = request;
  const timed = sittings > 1 ? `${sittings} sittings of up to ${durationOf(minutes)}` : durationOf(minutes);
  const length = deadlines ? plural(deadlines, 'deadline') : isTimed(timetable) ? timed : 'at your own pace';
  return `${plural(request.people, 'person', 'people')}, ${plural(rounds, 'round')}, ${length}`;
}

/** Each entry with its start, as "1:05", which is unknown if some clock is off. */
export function timetableOf({
  timetable,
}: Pick<PlanInfo, 'timetable'>): { name: string; start: string; length: string }[] {
  let elapsed = 0;
  return timetable.map(({ name, minutes, sitting }, index) => {
    const opens = sitting !== undefined && sitting !== timetable[index - 1]?.sitting;
    if (opens) elapsed = 0;
    const start = `${Math.floor(elapsed / 60)}:${String(Math.floor(elapsed % 60)).padStart(2, '0')}`;
    elapsed += minutes;
    const length = minutes > 0 ? `${Number(minutes.toFixed(1))} min` : 'No clock';
    return { name: opens ? `Sitting ${sitting}: ${name}` : name, start: isTimed(timetable) ? start : '', length };
  });
}

/** The teams that are cast alike, together, with a line for each person. Those that have nobody come last. */
export function castOf(seats: Seats): { teams: string; size: string; roles: string[] }[] {
  const teams = [...groupBy(seats, ({ team }) => team?.id).values()].map((own) => ({
    name: own[0].team?.name ?? '',
    roles: own.flatMap(({ role = '', autopilot }) => (autopilot ? [] : role)),
  }));
  const groups = [...groupBy(teams, ({ roles }) => roles.join('\n')).values()];
  return groups
    .toSorted(([a], [b]) => Number(a.roles.length === 0) - Number(b.roles.length === 0))
    .map((alike) => {
      const [{ roles }] = alike;
      const people = `${plural(roles.length, 'person', 'people')}${alike.length > 1 ? ' each' : ''}`;
      const times = (role: string): number => count(roles, (other) => other === role);
      return {
        teams: listed(alike.map(({ name }) => name)),
        size: roles.length === 0 ? 'on autopilot' : people,
        roles: [...new Set(roles)].map((role) => (times(role) > 1 ? `${role} × ${times(role)}` : role)),
      };
    });
}

function isTimed(timetable: PlanInfo['timetable']): boolean {
  return timetable.every(({ minutes }) => minutes > 0);
}
