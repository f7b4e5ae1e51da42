import { applyEffects } from '../effects/apply.ts';
import { post } from '../ledger.ts';
import { membersOf, type Partners, teamOf, ventureOf } from '../public/board.ts';
import { get, idsOf, remove } from '../public/lookup.ts';
import { inForce } from '../public/numbers.ts';
import { stepsNeeded } from '../public/projects.ts';
import { CRISIS } from '../public/terms.ts';
import type { Scope } from '../public/vocabulary.ts';
import type { Situation, Turn } from '../turn.ts';

/** A pair goes on with its own project. Without one, it may start any that neither side has in hand or completed. */
export function projectsOpenTo({ board, scenario }: Situation, partners: Partners): string[] {
  const members = membersOf(partners);
  const taken = [
    ...members.flatMap((team) => teamOf(board, team).projects),
    ...board.ventures.flatMap((one) => (membersOf(one).some((team) => members.includes(team)) ? [one.project] : [])),
  ];
  const own = ventureOf(board, partners);
  const projects = own ? [own.project] : idsOf(scenario.projects).filter((project) => !taken.includes(project));
  return board.crisis ? [...projects, CRISIS] : projects;
}

export function startProject(turn: Turn, { nation, corporation }: Partners, project: string): void {
  const { board, scenario } = turn;
  if (project === CRISIS || ventureOf(board, { nation, corporation })) return;
  board.ventures.push({ nation, corporation, project, steps: 0 });
  turn.emit({ type: 'project', project, status: 'started', nation, corporation });
  const { field } = get(scenario.projects, project);
  const steps = Math.max(...membersOf({ nation, corporation }).map((team) => inForce(board, 'headStart', team, field)));
  post(turn, { type: 'venture', nation, corporation }, steps, 'Head start');
}

/** One project's effect may complete another. */
export function reviewVentures(turn: Turn): void {
  const { board, scenario } = turn;
  const venture = board.ventures.find((one) => one.steps >= stepsNeeded(board, one));
  if (!venture) return;
  const { nation, corporation, project } = venture;
  const { title, effects } = get(scenario.projects, project);
  remove(board.ventures, venture);
  for (const team of membersOf(venture)) teamOf(board, team).projects.push(project);
  turn.emit({ type: 'project', project, status: 'completed', nation, corporation });
  applyEffects(turn, effects, scopeOf(venture), title);
  reviewVentures(turn);
}

export function scopeOf({ nation, corporation }: Partners): Scope {
  return {
    nation: nation ?? undefined,
    corporation: corporation ?? undefined,
    self: nation ?? corporation ?? undefined,
  };
}
