import type { Board } from '../../public/board.ts';
import type { TeamId } from '../../public/terms.ts';
import type { Aim, Objective, Scenario } from '../../scenario/types.ts';

const byTeam = new WeakMap<Objective[], Map<TeamId, Objective[]>>();

export function objectivesOf({ objectives }: Scenario, team: TeamId): Objective[] {
  const index = byTeam.get(objectives) ?? new Map<TeamId, Objective[]>();
  if (index.size === 0) byTeam.set(objectives, index);
  const own = index.get(team) ?? objectives.filter((objective) => objective.team === team);
  index.set(team, own);
  return own;
}

/** An objective that depends on a missing team gives way to its alternate. */
export function aimOf(board: Board, objective: Objective): Aim {
  const { alternate } = objective;
  return alternate?.without.some((team) => !(team in board.teams)) ? alternate : objective;
}
