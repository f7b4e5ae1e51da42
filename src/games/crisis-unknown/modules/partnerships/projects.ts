import { applyEffects } from '../../effects/apply.ts';
import { post } from '../../ledger.ts';
import { membersOf, teamOf, ventureOf } from '../../public/board.ts';
import { get, remove } from '../../public/lookup.ts';
import { CRISIS } from '../../public/terms.ts';
import type { Turn } from '../../turn.ts';
import { headStartOf, scopeOf, stepsNeeded } from './public/projects.ts';
import type { Partners } from './public/types.ts';

export function startProject(turn: Turn, { nation, corporation }: Partners, project: string): void {
  const { board, scenario } = turn;
  if (project === CRISIS || ventureOf(board, { nation, corporation })) return;
  board.ventures.push({ nation, corporation, project, steps: 0 });
  turn.emit({ type: 'project', project, status: 'started', nation, corporation });
  const { field } = get(scenario.projects, project);
  const steps = headStartOf(board, { nation, corporation }, field);
  post(turn, { type: 'venture', nation, corporation }, steps, { id: 'head-start' });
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
  applyEffects(turn, effects, scopeOf(venture), { id: 'project', text: title });
  reviewVentures(turn);
}
