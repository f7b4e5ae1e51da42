import type { TeamId } from '../../public/terms.ts';
import type { Scenario } from '../../scenario/types.ts';

type Pair = [TeamId, TeamId];

/**
 * The pairs of teams that the scenario sets against each other by name. A pair may be listed more than once. A rival
 * that is drawn by lot from several is nobody's in particular, and neither is the other side of a contest.
 */
export function rivalriesOf({ objectives, pool }: Scenario): Pair[] {
  return [
    ...objectives.flatMap(({ team, rival }): Pair[] => (rival === undefined ? [] : [[team, rival]])),
    ...pool.flatMap(({ teams, rivals = [] }) =>
      rivals.length === 1 ? teams.flatMap((team) => rivals.map((rival): Pair => [team, rival])) : [],
    ),
  ];
}
