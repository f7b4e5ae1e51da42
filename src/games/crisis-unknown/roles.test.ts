import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { range } from '../../engine/lists.ts';
import { makePlan } from '../../engine/planning.ts';
import { crisisUnknown } from './game.ts';
import { choiceOf, reachesNextRound } from './modules/initiatives/public/terms.ts';
import { INITIATIVE_PHASES } from './modules/initiatives/public/types.ts';
import { PHASES } from './phases.ts';
import { MOST_PEOPLE } from './plan/cast.ts';
import { plainly } from './public/say.ts';
import { FURTHER_ROLES, ROLE_IDS, ROLES } from './roles.ts';
import { scenario } from './scenario/index.ts';

/** These may come to nothing: a pact or a launch is rare, and operations need what the shared sheet sets aside. */
const NOT_ENOUGH = { planning: ['pacts'], play: ['pacts', 'launch', 'operations', 'lobby'] };

const lastMenu = (role, phase) =>
  scenario.initiatives.filter((one) => one.role === role && one.phase === phase && !reachesNextRound(one));

const hasOwnDecision = (role, phase) =>
  lastMenu(role, phase).length >= 2 ||
  ROLES[role].decides.some(
    (type) => type !== 'initiative' && PHASES[phase].open.includes(type) && !NOT_ENOUGH[phase].includes(type),
  );

test('every seat of every plan has a decision of its own in Planning and in Play, even in the last round', () => {
  const casts = range(MOST_PEOPLE).map(
    (index) => makePlan(crisisUnknown, scenario, { people: index + 1, minutes: 240 }).cast,
  );
  const seats = new Map(casts.flat().map(({ roles }) => [roles.join(), roles]));
  expect(new Set([...seats.values()].flat())).toEqual(new Set(ROLE_IDS));
  for (const phase of INITIATIVE_PHASES)
    expect([...seats.values()].filter((roles) => !roles.some((role) => hasOwnDecision(role, phase)))).toEqual([]);
});

test.each(FURTHER_ROLES)('the %s has two sorts of choice in each phase', (role) => {
  const sorts = (phase) =>
    new Set(scenario.initiatives.filter((one) => one.role === role && one.phase === phase).map(choiceOf));
  expect(INITIATIVE_PHASES.map((phase) => sorts(phase).size)).toEqual([2, 2]);
});

test('every role has a tab, and so a lesson', () => {
  // The screens load only in a build, so this reads their source. The compiler asks each post for its lesson.
  const folder = new URL('modules/', import.meta.url);
  const files = readdirSync(folder, { recursive: true }).filter((file) => file.endsWith('index.tsx'));
  const sources = files.map((file) => readFileSync(new URL(file, folder), 'utf8'));
  const posts = [...sources.join().matchAll(/post: \{\s*decision: '([\w-]+)'/g)].map(([, decision]) => decision);
  expect(ROLE_IDS.filter((role) => !posts.includes(ROLES[role].decides[0]))).toEqual([]);
});

test('a further role has no name on a roster that another role has', () => {
  const namesOf = (role) =>
    [plainly(ROLES[role].name), ...ROLES[role].aliases.split(', ')].map((name) => name.toLowerCase());
  for (const role of FURTHER_ROLES) {
    const others = ROLE_IDS.filter((other) => other !== role).flatMap(namesOf);
    expect(namesOf(role).filter((name) => others.includes(name))).toEqual([]);
  }
});
