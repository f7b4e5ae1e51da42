import { count, groupBy, sum } from '../../../engine/lists.ts';
import type { Plan, Planner, PlanRequest } from '../../../engine/plan.ts';
import { MOST_REPORTERS } from '../modules/press/public/papers.ts';
import { isShort } from '../public/day.ts';
import { isInStages } from '../public/stages.ts';
import { FEWEST_ROUNDS, MOST_ROUNDS } from '../public/terms.ts';
import { variantsOf } from '../public/variants.ts';
import type { Scenario } from '../scenario/types.ts';
import { castFor, MOST_PEOPLE, mostPeople, type PlannedSeat } from './cast.ts';
import { moduleClocksFor, shortened } from './modules.ts';
import { targetsOf } from './targets.ts';
import { breaksFor, deadlinesIn, phaseClocksFor, roundsFor, timetableOf } from './timetable.ts';

export const planner: Planner<Scenario> = {
  limits: {
    people: [1, MOST_PEOPLE],
    minutes: [45, 300],
    sittings: [1, MOST_ROUNDS],
    rounds: [FEWEST_ROUNDS, MOST_ROUNDS],
    press: [0, MOST_REPORTERS],
  },
  usual: { people: 12, minutes: 120 },
  mostPeople,
  plan,
  outline(scenario, cast, { daily, breaks }) {
    const { rounds, clocks } = scenario;
    const variants = variantsOf(scenario, cast as PlannedSeat[], daily);
    if (daily) return { rounds, minutes: 0, timetable: [], deadlines: deadlinesIn(rounds), variants };
    const timetable = timetableOf(clocks, rounds, breaks);
    const sittings = [...groupBy(timetable, ({ sitting }) => sitting).values()];
    const minutes = Math.max(...sittings.map((entries) => sum(entries.map((entry) => entry.minutes))));
    return { rounds, minutes, timetable, variants };
  },
  targets: targetsOf,
};

function plan(scenario: Scenario, request: PlanRequest): Plan | string {
  const cast = castFor(scenario, request);
  if (typeof cast === 'string') return cast;
  const inStages = isInStages(cast);
  const { minutes, sittings = 1, rounds = roundsFor(minutes, inStages, sittings) } = request;
  if (rounds < sittings) return `Each sitting needs a round, so ${sittings} sittings need ${sittings} rounds or more.`;
  const phases = phaseClocksFor(minutes, rounds, inStages, sittings);
  const time = sittings > 1 ? `${sittings} sittings of ${minutes} minutes` : `${minutes} minutes`;
  if (!phases) return `${rounds} rounds do not fit in ${time}. Choose fewer rounds, or more time.`;
  const numbers = isShort(rounds) ? shortened(scenario.numbers) : {};
  const corporations = count(scenario.corporations, ({ id }) => cast.some(({ team }) => team === id));
  const modules = moduleClocksFor(
    { ...scenario.clocks, ...phases },
    { ...scenario.numbers, ...numbers },
    { corporations, inStages },
  );
  const settings = { rounds, ...under('clocks', { ...phases, ...modules }), ...under('numbers', numbers) };
  return { cast, settings, ...(sittings > 1 && { breaks: breaksFor(minutes, rounds, sittings) }) };
}

function under(path: string, values: Record<string, number>): Record<string, number> {
  return Object.fromEntries(Object.entries(values).map(([key, value]) => [`${path}.${key}`, value]));
}
