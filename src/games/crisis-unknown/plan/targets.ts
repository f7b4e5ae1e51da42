import { count, sum } from '../../../engine/lists.ts';
import type { CastSeat } from '../../../engine/plan.ts';
import type { Figure, Sample } from '../../../engine/statistics.ts';
import { idsOf } from '../public/lookup.ts';
import type { Scenario } from '../scenario/types.ts';

/** An objective that was dealt less often than this may have been missed by chance, and is not judged. */
const FEWEST_DEALS = 20;

/** How often the crisis is beaten, how far the furthest team lies from its kind's mean, and which objectives are never met. */
export function targetsOf(sample: Sample, scenario: Scenario, cast: readonly CastSeat[]): Figure[] {
  const { games } = sample;
  const gaps = [scenario.nations, scenario.corporations].flatMap((kind) => {
    const playing = idsOf(kind).filter((id) => cast.some(({ team }) => team === id));
    const totals = playing.map((team) => sample.count(`completion.${team}`));
    return totals.map((total) => Math.abs(total - sum(totals) / totals.length));
  });
  const dealt = sample.keys('objectivesDealt').filter((id) => sample.count(`objectivesDealt.${id}`) >= FEWEST_DEALS);
  const neverMet = count(dealt, (id) => sample.count(`objectivesMet.${id}`) === 0);
  return [
    crisisRate(sample, scenario),
    { label: 'Widest gap from the mean', total: Math.max(...gaps), of: games, fair: [0, 0.15] },
    { label: 'Objectives never met', total: neverMet, of: dealt.length, fair: [0, 0] },
  ];
}

export function crisisRate(sample: Sample, scenario: Scenario): Figure {
  const beaten = sum(scenario.crises.map(({ id }) => sample.count(`crises.${id}.beaten`)));
  return { label: 'Crisis beaten', total: beaten, of: sample.games, fair: [0.35, 0.7] };
}
