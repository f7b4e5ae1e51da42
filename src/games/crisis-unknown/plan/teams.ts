import { best, count, must, sum } from '../../../engine/lists.ts';
import { rivalriesOf } from '../modules/objectives/module.ts';
import type { TeamId } from '../public/terms.ts';
import type { Scenario } from '../scenario/types.ts';

/** What counts toward a good set of teams. It is a fault for one of them to be everybody's rival. */
const MERIT = {
  personKept: 1_000_000,
  teamWithRival: 10_000,
  hasStoryline: 1000,
  rivalry: 10,
  rivalOfBusiest: -5,
  storyline: 1,
};

/** How many people each team has already. */
export type Seated = ReadonlyMap<TeamId, number>;

/** The set of this size in which the most teams have a rival and a story to play. Ties go to the scenario's order. */
export function chooseTeams(scenario: Scenario, among: readonly TeamId[], size: number, seated: Seated): TeamId[] {
  const rivalries = [...new Map(rivalriesOf(scenario).map((pair) => [pair.toSorted().join(), pair])).values()];
  const merit = (teams: readonly TeamId[]): number => {
    const arePlaying = (wanted: readonly TeamId[]): boolean => wanted.every((team) => teams.includes(team));
    const met = rivalries.filter(arePlaying);
    const storylines = count(scenario.storylines, ({ nations }) => nations.length > 0 && arePlaying(nations));
    const mostRivals = Math.max(...teams.map((team) => count(met, (pair) => pair.includes(team))));
    return (
      MERIT.personKept * sum(teams.map((team) => seated.get(team) ?? 0)) +
      MERIT.teamWithRival * new Set(met.flat()).size +
      MERIT.hasStoryline * Math.min(1, storylines) +
      MERIT.storyline * storylines +
      MERIT.rivalry * met.length +
      MERIT.rivalOfBusiest * mostRivals
    );
  };
  return must(best(subsets(among, size), merit));
}

function subsets(teams: readonly TeamId[], size: number): TeamId[][] {
  if (size === 0) return [[]];
  return teams.flatMap((first, index) => subsets(teams.slice(index + 1), size - 1).map((rest) => [first, ...rest]));
}
