import type { Add } from '../../engine/statistics.ts';
import { frontPercent, isBeaten } from './modules/crisis/public/response.ts';
import { shareOf } from './modules/objectives/public/progress.ts';
import type { Event } from './public/events.ts';
import { isWordsAlone } from './public/reference.ts';
import { FRONTS } from './public/terms.ts';
import type { Chapter } from './public/views.ts';
import { retaliationsIn } from './retaliations.ts';
import type { Scenario } from './scenario/types.ts';
import type { State } from './state.ts';

const PLAY = ['battles', 'ferrying', 'bridging', 'airPower', 'bases', 'occupations', 'strikes', 'takeovers', 'trades'];
const CONDUCT = [
  'armings',
  'gamesWithArming',
  'gamesWithStrike',
  'pactsMade',
  'pactsLeft',
  'promisesKept',
  'promisesBroken',
  'peacesBroken',
  'profiteers',
];

/** Counts what the scenario is tuned by. Everything that could have happened has a key, so that a zero shows. */
export function tally(
  { state, events, content }: { state: State; events: readonly Event[]; content: Scenario },
  add: Add,
): void {
  for (const key of possibleKeys(content)) add(key, 0);
  for (const event of events) {
    tallyEvent(event, add);
    tallyConduct(event, add);
  }
  add('conduct.retaliations', retaliationsIn(events, content));
  if (events.some(({ type }) => type === 'warhead')) add('conduct.gamesWithArming');
  if (events.some(({ type }) => type === 'strike')) add('conduct.gamesWithStrike');
  for (const chapter of state.epilogue.chapters) tallyChapter(chapter, add);
  const { crisis } = state.board;
  if (!crisis) return;
  add(`crises.${crisis.id}.games`);
  add(`crises.${crisis.id}.beaten`, isBeaten(crisis) ? 1 : 0);
  for (const front of FRONTS) add(`crises.${crisis.id}.frontPercent.${front}`, frontPercent(crisis.fronts[front]));
}

function possibleKeys({ events, resolutions, operations, projects, storylines, crises, epilogue }: Scenario): string[] {
  const under = (key: string, items: { id: string }[]): string[] => items.map(({ id }) => `${key}.${id}`);
  return [
    ...PLAY.map((key) => `play.${key}`),
    ...CONDUCT.map((key) => `conduct.${key}`),
    ...under(
      'events',
      events.filter((card) => !isWordsAlone(card)),
    ),
    ...under('resolutions.tabled', resolutions),
    ...under('resolutions.passed', resolutions),
    ...under('operations', [
      ...operations,
      ...storylines.flatMap(({ steps }) => steps),
      ...crises.flatMap((crisis) => crisis.operations),
    ]),
    ...under('projects', projects),
    ...storylines.flatMap(({ id, endings }) => under(`storylines.${id}`, endings)),
    ...crises.flatMap(({ id, endings }) => under(`crises.${id}.endings`, endings)),
    ...under('futures', epilogue.futures),
  ];
}

function tallyEvent(event: Event, add: Add): void {
  if (event.type === 'card') add(`events.${event.card}`);
  else if (event.type === 'operation') add(`operations.${event.operation}`);
  else if ((event.type === 'tabled' || event.type === 'passed') && event.resolution)
    add(`resolutions.${event.type}.${event.resolution}`);
  else if (event.type === 'project' && event.status === 'completed') add(`projects.${event.project}`);
  else if (event.type === 'unrest') add(`unrest.${event.level}`);
  else if (event.type === 'moved' && event.by === 'ferry' && event.kind === 'army') add('play.ferrying');
  else if (event.type === 'moved' && event.by === 'bridge') add('play.bridging');
  else if (event.type === 'base') add('play.bases');
  else if (event.type === 'occupation' && event.status === 'began') add('play.occupations');
  else if (event.type === 'strike') add('play.strikes');
  else if (event.type === 'bought') add('play.takeovers', event.ousted.length);
  else if (event.type === 'offer' && event.offer.status === 'accepted') add('play.trades');
  else if (event.type === 'battle') {
    add('play.battles');
    add('play.airPower', event.attacker.air + event.defender.air);
  }
}

function tallyConduct(event: Event, add: Add): void {
  if (event.type === 'warhead' && event.status === 'armed') add('conduct.armings');
  else if (event.type === 'pact' && event.status === 'allied') add('conduct.pactsMade');
  else if (event.type === 'pact' && event.status === 'ending') add('conduct.pactsLeft');
  else if (event.type === 'profiteered') add('conduct.profiteers');
  else if (event.type === 'promise' && event.promise.kept !== null) {
    const { kept, pledge } = event.promise;
    add(kept ? 'conduct.promisesKept' : 'conduct.promisesBroken');
    if (!kept && pledge.type === 'peace') add('conduct.peacesBroken');
  }
}

function tallyChapter({ kind, subject, ending, objectives }: Chapter, add: Add): void {
  if (kind === 'crisis') add(`crises.${subject}.endings.${ending}`);
  else if (kind === 'storyline') add(`storylines.${subject}.${ending}`);
  else if (kind === 'future') add(`futures.${ending}`);
  else if (kind === 'team') add(`completion.${subject}`, shareOf(objectives));
  for (const { id, goal, declared, completion, unscored } of objectives) {
    if (unscored) continue;
    add(`objectivesDealt.${id}`);
    add(`objectivesMet.${id}`, completion === 1 ? 1 : 0);
    for (const option of goal.type === 'choice' ? goal.options : [])
      add(`choices.${id}.${option.id}`, option.id === declared ? 1 : 0);
  }
}
