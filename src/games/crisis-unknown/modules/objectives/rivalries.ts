import { teamsNeeded } from '../../deal/deal.ts';
import type { TeamId } from '../../public/terms.ts';
import type { Scenario } from '../../scenario/types.ts';

/**
 * The pairs of teams that an objective can set against each other by name, whoever else is playing. A pair may be listed
 * more than once. The two sides of a contest are any two, so they are not here.
 */
export function rivalriesOf(scenario: Scenario): [TeamId, TeamId][] {
  const fixed = scenario.objectives.map(({ team, rival, goal }) => ({
    teams: [team],
    rivals: rival ? [rival] : [],
    goal,
  }));
  return [...fixed, ...scenario.pool].flatMap((objective) => {
    const needed = teamsNeeded(objective, scenario);
    return objective.teams
      .flatMap((team) => (objective.rivals ?? []).map((rival): [TeamId, TeamId] => [team, rival]))
      .filter((pair) => needed.every((team) => pair.includes(team)));
  });
}
