import { isObject, valuesIn } from '../../../engine/json.ts';
import { sum } from '../../../engine/lists.ts';
import { bytesInPicture, PICTURE_LIMITS, picturesIn, pixelsInPicture, withTokens } from '../../../engine/pictures.ts';
import { LIMITS } from '../public/limits.ts';
import { idsOf } from '../public/lookup.ts';
import type { Playable } from '../public/reference.ts';
import { stepsInCondition, stepsInEffects, stepsInMeasure } from '../public/steps.ts';
import type { Condition, Effect, Measure, TargetKind } from '../public/vocabulary.ts';
import { endlessCard } from './chains.ts';
import type { Problem } from './problems.ts';
import type { Scenario } from './types.ts';

type Path = Problem['path'];
type Problems = Generator<Problem>;

const KB = 1024;
/** Most of it is sent to every screen that joins. */
const MOST_KB = 2048;

/** Where a scenario asks for more work than a server should do. Each stage makes the next quick to check. */
export function excessesIn(scenario: Scenario): Problem[] {
  for (const stage of [inEachPart, inAll, inChains]) {
    const problems = [...stage(scenario)];
    if (problems.length > 0) return problems;
  }
  return [];
}

function* over(limit: number, found: number, path: Path, what: string): Problems {
  const [has, most] = [found, limit].map((number) => number.toLocaleString('en'));
  if (found > limit) yield { path, reason: `${what.replace('#', `${has}`)}, and the limit is ${most}` };
}

function* inEachPart(scenario: Scenario): Problems {
  const { regions } = scenario;
  const borders = Math.floor(sum(regions.map(({ neighbours }) => neighbours.length)) / 2);
  yield* over(LIMITS.borders, borders, ['regions'], 'The map has # borders');
  for (const { id, neighbours } of borders > LIMITS.borders ? [] : regions) {
    yield* over(LIMITS.neighbours, neighbours.length, ['regions', id, 'neighbours'], 'It has # neighbours');
  }
  for (const [steps, path] of scriptsIn(scenario)) yield* over(LIMITS.stepsInAList, steps, path, 'It takes # steps');
}

function* inAll(scenario: Scenario): Problems {
  const { nations, corporations, objectives, events, resolutions, projects, operations, storylines, crises } = scenario;
  yield* over(LIMITS.values, valuesIn(scenario), [], 'The scenario holds # values');
  const pictures = picturesIn(scenario).map(({ picture }) => picture);
  const [bytes, pixels] = [sum(pictures.map(bytesInPicture)), sum(pictures.map(pixelsInPicture))];
  yield* over(PICTURE_LIMITS.together / KB, Math.ceil(bytes / KB), [], 'Together the pictures take # kB');
  yield* over(PICTURE_LIMITS.pixels, pixels, [], 'Together the pictures have # pixels');
  const words = JSON.stringify(withTokens(scenario)).length;
  yield* over(MOST_KB, Math.ceil(words / KB), [], 'Besides its pictures, the scenario takes # kB');
  yield* over(LIMITS.stepsInAllNations, stepsIn(nations), ['nations'], 'Together they take # steps');

  for (const team of idsOf([...nations, ...corporations])) {
    const own = [
      objectives.filter((one) => one.team === team),
      scenario.pool.filter(({ teams }) => teams.includes(team)),
      nations.find(({ id }) => id === team)?.obligations,
    ];
    yield* over(
      LIMITS.stepsForATeam,
      stepsIn(own),
      ['objectives'],
      `The objectives and obligations of "${team}" take # steps`,
    );
  }

  const options: Record<TargetKind, number> = {
    nation: nations.length,
    corporation: corporations.length,
    city: scenario.cities.length,
    market: scenario.markets.length,
  };
  const toPrice = (item: Partial<Playable>): number =>
    stepsIn(item) *
    Math.min(
      LIMITS.aims,
      (item.targets ?? []).reduce((ways, kind) => ways * options[kind], 1),
    );
  const missions = [
    ...operations,
    ...storylines.flatMap(({ steps }) => steps),
    ...crises.flatMap((one) => one.operations),
  ];
  yield* over(LIMITS.stepsInAllOperations, stepsIn(missions), ['operations'], 'Together they take # steps');
  for (const [key, items] of Object.entries({
    events,
    resolutions,
    projects,
    operations: missions,
    initiatives: scenario.initiatives,
  })) {
    yield* over(LIMITS.stepsToPrice, sum(items.map(toPrice)), [key], 'Aimed in every way, these take # steps');
  }
}

function* inChains(scenario: Scenario): Problems {
  const card = endlessCard(scenario);
  if (card === undefined) return;
  const reason = `Through the cards that it gives or draws, one play leads to more than ${LIMITS.playsFromACard}`;
  yield { path: ['events', card, 'effects'], reason };
}

function stepsIn(part: unknown): number {
  return sum([...scriptsIn(part)].map(([steps]) => steps));
}

/** The steps of each outermost list of effects, condition and measure. */
function* scriptsIn(part: unknown, path: Path = []): Generator<[number, Path]> {
  if (Array.isArray(part)) {
    if (isObject(part[0]) && 'type' in part[0]) yield [stepsInEffects(part as Effect[]), path];
    else for (const [index, item] of part.entries()) yield* scriptsIn(item, [...path, item?.id ?? index]);
  } else if (isObject(part)) {
    for (const [key, item] of Object.entries(part)) {
      if (typeof item !== 'object') continue;
      if (key === 'condition') yield [stepsInCondition(item as Condition), [...path, key]];
      else if (key === 'measure') yield [stepsInMeasure(item as Measure), [...path, key]];
      else yield* scriptsIn(item, [...path, key]);
    }
  }
}
