import type { TimedStep } from './public/events.ts';
import type { TeamId } from './public/terms.ts';
import { membersOfTeams, type Turn } from './turn.ts';

/** Only the team is told, since to everyone else a default looks like any other answer. */
export function tellTimedOut(turn: Turn, teams: readonly TeamId[], step: TimedStep, drafted = false): void {
  for (const team of teams) turn.emit({ type: 'timed-out', team, step, drafted }, membersOfTeams(turn.state, team));
}
