import type { TeamId } from '../../public/terms.ts';
import type { Scenario } from '../../scenario/types.ts';

/** The pairs of teams that the scenario sets against each other. A pair may be listed more than once. */
export function rivalriesOf({ objectives }: Scenario): [TeamId, TeamId][] {
  return objectives.flatMap(({ team, rival }) => (rival === undefined ? [] : [[team, rival]]));
}
