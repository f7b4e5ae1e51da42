import { count, sum } from '../../../engine/lists.ts';
import type { Plan, Planner, PlanRequest } from '../../../engine/plan.ts';
import { MOST_REPORTERS } from '../modules/press/public/papers.ts';
import { isShort } from '../public/day.ts';
import { isInStages } from '../public/stages.ts';
import { FEWEST_ROUNDS, MOST_ROUNDS } from '../public/terms.ts';
import { variantsOf } from '../public/variants.ts';
import type { Scenario } from '../scenario/types.ts';
import { castFor, MOST_PEOPLE, type PlannedSeat } from './cast.ts';
import { moduleClocksFor, shortened } from './modules.ts';
import { targetsOf } from './targets.ts';
import { phaseClocksFor, roundsFor, timetableOf } from './timetable.ts';

export const planner: Planner<Scenario> = {
  limits: {
    people: [1, MOST_PEOPLE],
    minutes: [45, 300],
    rounds: [FEWEST_ROUNDS, MOST_ROUNDS],
    press: [0, MOST_REPORTERS],
  },
  usual: { people: 12, minutes: 120 },
  plan,
  outline(scenario, cast) {
    const timetable = timetableOf(scenario.clocks, scenario.rounds);
    const minutes = sum(timetable.map((entry) => entry.minutes));
    return { rounds: scenario.rounds, minutes, timetable, variants: variantsOf(scenario, cast as PlannedSeat[]) };
  },
  targets: targetsOf,
};

function plan(scenario: Scenario, request: PlanRequest): Plan | string {
  const cast = castFor(scenario, request);
  if (typeof cast === 'string') return cast;
  const inStages = isInStages(cast);
  const { minutes, rounds = roundsFor(minutes, inStages) } = request;
  const phases = phaseClocksFor(minutes, rounds, inStages);
  if (!phases) return `${rounds} rounds do not fit in ${minutes} minutes. Choose fewer rounds, or more time.`;
  const numbers = isShort(rounds) ? shortened(scenario.numbers) : {};
  const corporations = count(scenario.corporations, ({ id }) => cast.some(({ team }) => team === id));
  const modules = moduleClocksFor(
    { ...scenario.clocks, ...phases },
    { ...scenario.numbers, ...numbers },
    { corporations, inStages },
  );
  return { cast, settings: { rounds, ...under('clocks', { ...phases, ...modules }), ...under('numbers', numbers) } };
}

function under(path: string, values: Record<string, number>): Record<string, number> {
  return Object.fromEntries(Object.entries(values).map(([key, value]) => [`${path}.${key}`, value]));
}
