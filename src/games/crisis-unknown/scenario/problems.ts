import { isObject } from '../../../engine/json.ts';
import { count } from '../../../engine/lists.ts';
import { find, hasRepeats, idsOf } from '../public/lookup.ts';
import { checkMention, mentionsIn } from '../public/mentions.ts';
import type { Ending, Playable } from '../public/reference.ts';
import { CRISIS, FEWEST_OF_A_KIND, GARRISON, MOST_ROUNDS, REBELS, ROGUE, type TeamId } from '../public/terms.ts';
import { excessesIn } from './excesses.ts';
import { initiativeProblems } from './initiative-problems.ts';
import { mapProblems } from './map-problems.ts';
import { idOf, partsOf, repeats } from './parts.ts';
import { poolProblems } from './pool-problems.ts';
import { type Aim, BY_LOT, type Objective, type Scenario } from './types.ts';
import { wordProblems } from './words-schema.ts';

type Path = (string | number)[];

/** A path names an item of a list by its id, as settings do. */
export interface Problem {
  path: Path;
  reason: string;
}

type Problems = Generator<Problem>;

const RESERVED = [REBELS, ROGUE, GARRISON, CRISIS, BY_LOT];
const SELF = ['$self'];
const PAIR = ['$nation', '$corporation'];

/** What is wrong with a scenario whose shape is right. */
export function problemsIn(scenario: Scenario): Problem[] {
  const excesses = excessesIn(scenario);
  if (excesses.length > 0) return excesses;
  return [
    idProblems,
    mentionProblems,
    mapProblems,
    castProblems,
    wordProblems,
    objectiveProblems,
    poolProblems,
    storyProblems,
    initiativeProblems,
  ].flatMap((check) => [...check(scenario)]);
}

function* idProblems(scenario: Scenario): Problems {
  for (const [part, path] of partsOf(scenario)) {
    if (Array.isArray(part))
      yield* repeats(
        part.flatMap((item) => idOf(item) ?? []),
        path,
        'id',
      );
    else if (RESERVED.includes(idOf(part) ?? '')) yield { path, reason: 'The rules keep that id for themselves' };
  }
  const { nations, corporations, operations, storylines, crises } = scenario;
  for (const { id } of corporations) {
    if (find(nations, id)) yield { path: ['corporations', id], reason: 'A nation has the same id' };
  }
  const taken = new Set(idsOf(operations));
  for (const [list, path] of [
    ...storylines.map(({ id, steps }) => [steps, ['storylines', id, 'steps']] as const),
    ...crises.map(({ id, operations: own }) => [own, ['crises', id, 'operations']] as const),
  ]) {
    for (const id of new Set(idsOf(list))) {
      if (taken.has(id)) yield { path: [...path, id], reason: 'Another operation has the same id' };
      taken.add(id);
    }
  }
}

/** Every id must exist, and every `$` word must stand for something where it is used. */
function* mentionProblems(scenario: Scenario): Problems {
  function* within(part: unknown, path: Path, bound: string[]): Problems {
    for (const mention of mentionsIn(part)) {
      const reason = checkMention(mention, scenario, bound);
      if (reason) yield { path: [...path, ...mention.path], reason };
    }
  }
  function* each(items: { id: string }[], path: Path, bound: string[]): Problems {
    for (const item of items) {
      const targets = (item as Partial<Playable>).targets ?? [];
      if (hasRepeats(targets)) yield { path: [...path, item.id, 'targets'], reason: 'Name each kind of target once' };
      yield* within(item, [...path, item.id], [...bound, ...targets.map((kind) => `$${kind}`)]);
    }
  }
  for (const key of ['regions', 'cities'] as const) yield* each(scenario[key], [key], []);
  for (const key of ['nations', 'events', 'operations', 'initiatives', 'objectives'] as const)
    yield* each(scenario[key], [key], SELF);
  yield* each(scenario.resolutions, ['resolutions'], ['$backers']);
  yield* each(scenario.projects, ['projects'], PAIR);
  yield* within(scenario.bonuses, ['bonuses'], PAIR);
  yield* each(scenario.epilogue.futures, ['epilogue', 'futures'], []);
  for (const { steps, ...storyline } of scenario.storylines) {
    yield* each([storyline], ['storylines'], []);
    yield* each(steps, ['storylines', storyline.id, 'steps'], SELF);
  }
  for (const { operations, motion, ...crisis } of scenario.crises) {
    yield* each([crisis], ['crises'], []);
    yield* each(operations, ['crises', crisis.id, 'operations'], SELF);
    yield* within(motion, ['crises', crisis.id, 'motion'], ['$backers']);
  }
  for (const [part, path] of partsOf(scenario)) {
    if (
      isObject(part) &&
      part.type === 'table' &&
      find(scenario.resolutions, String(part.resolution))?.targets.length
    ) {
      yield { path, reason: 'A resolution that needs a target cannot be tabled by an effect' };
    }
  }
}

function* castProblems({ nations, corporations, briefs, numbers }: Scenario): Problems {
  for (const [key, teams] of Object.entries({ nations, corporations })) {
    if (count<{ playing: boolean }>(teams, ({ playing }) => playing) < FEWEST_OF_A_KIND) {
      yield { path: [key], reason: `At least ${FEWEST_OF_A_KIND} ${key} must be playing` };
    }
  }
  const logos = corporations.flatMap(({ logo, emblem }) => (logo && !emblem ? logo : []));
  yield* repeats(logos, ['corporations'], 'logo');
  const teams = idsOf([...nations, ...corporations]);
  for (const id of teams) if (!find(briefs, id)) yield { path: ['briefs'], reason: `"${id}" has no brief` };
  for (const { id } of briefs)
    if (!teams.includes(id)) yield { path: ['briefs', id], reason: `There is no team "${id}"` };
  for (const { id, start } of nations) {
    if (start.stability < numbers.stabilityFloor || start.stability > numbers.stabilityCeiling) {
      yield {
        path: ['nations', id, 'start', 'stability'],
        reason: `Stability runs from ${numbers.stabilityFloor} to ${numbers.stabilityCeiling}`,
      };
    }
  }
}

function* objectiveProblems(scenario: Scenario): Problems {
  const { nations, corporations, objectives } = scenario;
  const teams = idsOf([...nations, ...corporations]);
  for (const team of teams) {
    const shown = count(objectives, (objective) => objective.team === team && objective.public);
    if (shown !== 1) yield { path: ['objectives'], reason: `"${team}" needs one public objective, and has ${shown}` };
    const betting = count(objectives, (objective) => objective.team === team && aimsOf(objective).some(isBet));
    if (betting > 1) yield { path: ['objectives'], reason: `"${team}" can have only one objective of bets` };
  }
  for (const objective of objectives) {
    const { id, team, rival, alternate } = objective;
    const path = ['objectives', id];
    for (const other of [team, ...(rival ? [rival] : []), ...(alternate?.without ?? [])]) {
      if (!teams.includes(other)) yield { path, reason: `There is no team "${other}"` };
    }
    if (aimsOf(objective).some(({ goal }) => goal.type === 'rounds' && goal.target > MOST_ROUNDS)) {
      yield { path, reason: `It counts more rounds than the longest game’s ${MOST_ROUNDS}` };
    }
    if (rival === team) yield { path: [...path, 'rival'], reason: 'A team cannot be its own rival' };
    if (aimsOf(objective).some(isBet) && (objective.public || !find(corporations, team))) {
      yield { path: [...path, 'goal'], reason: 'Only a corporation bets, and only in a secret objective' };
    }
    for (const needed of teamsNeeded(objective, team, scenario)) {
      if (!alternate?.without.includes(needed))
        yield { path, reason: `It depends on "${needed}", so it needs an alternate for a game without that team` };
    }
    for (const needed of alternate ? teamsNeeded(alternate, team, scenario) : []) {
      yield {
        path: [...path, 'alternate'],
        reason: `An alternate cannot depend on another team, as this does on "${needed}"`,
      };
    }
  }
}

const aimsOf = (objective: Objective): Aim[] => (objective.alternate ? [objective, objective.alternate] : [objective]);
const isBet = ({ goal }: Aim): boolean => goal.type === 'bets';

/** The other teams that a goal names, or whose storyline it follows. */
function teamsNeeded({ goal }: Aim, team: TeamId, { storylines, nations, corporations }: Scenario): Set<TeamId> {
  const named = mentionsIn(goal).flatMap(({ kind, word }) => {
    if (kind === 'storyline') return find(storylines, word)?.nations ?? [];
    return kind === 'team' && (find(nations, word) ?? find(corporations, word)) ? [word] : [];
  });
  return new Set(named.filter((other) => other !== team));
}

function* storyProblems({ storylines, crises, crisis, omens, epilogue }: Scenario): Problems {
  function* lastIsCertain(endings: Ending[], path: Path): Problems {
    for (const [index, { id, condition }] of endings.entries()) {
      const isLast = index === endings.length - 1;
      if (isLast && condition)
        yield { path: [...path, id], reason: 'The last ending has no condition, so that one is always told' };
      if (!isLast && !condition) yield { path: [...path, id], reason: 'Only the last ending goes without a condition' };
    }
  }
  for (const { id, endings } of storylines) yield* lastIsCertain(endings, ['storylines', id, 'endings']);
  for (const { id, endings } of crises) yield* lastIsCertain(endings, ['crises', id, 'endings']);
  yield* lastIsCertain(epilogue.futures, ['epilogue', 'futures']);
  if (epilogue.verdicts.at(-1)?.percent !== 0) {
    yield { path: ['epilogue', 'verdicts'], reason: 'The last verdict is for 0 percent, so that one is always told' };
  }
  for (const { id, omens: own } of crises) {
    if (own.length === 0 && !omens.some((omen) => omen.crises.includes(id))) {
      yield {
        path: ['crises', id, 'omens'],
        reason: 'It needs an omen: one of its own, or one in the pool that names it',
      };
    }
  }
  for (const omen of omens) {
    for (const id of omen.crises) {
      if (!find(crises, id)) yield { path: ['omens', omen.id, 'crises'], reason: `There is no crisis "${id}"` };
    }
  }
  if (crisis !== BY_LOT && !find(crises, crisis)) {
    yield { path: ['crisis'], reason: `Choose ${[BY_LOT, ...idsOf(crises)].map((id) => `"${id}"`).join(' or ')}` };
  }
}
