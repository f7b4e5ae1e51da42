import { describe, expect, test } from 'vitest';
import { pagesOf } from '../../../test/support/pdf.ts';
import { sample } from '../../../test/support/sample.ts';
import { copy } from '../../engine/json.ts';
import { range } from '../../engine/lists.ts';
import { limitsOf, makePlan } from '../../engine/planning.ts';
import { makeRuleset } from '../../engine/ruleset.ts';
import { phaseClock } from '../../megagame/public/phases.ts';
import { printKit } from '../../organiser/print/request.ts';
import { readRoster } from '../../organiser/roster/read.ts';
import { readScenario } from '../../organiser/scenario/read.ts';
import { writeScenario } from '../../organiser/scenario/write.ts';
import { BotGame } from '../../sim/play.ts';
import { crisisUnknown as game } from './game.ts';
import { describeCause } from './public/causes.ts';
import { describeAccount } from './public/ledger.ts';
import { namesOf } from './public/names.ts';
import { ROLES } from './roles.ts';
import { HallPlayout } from './testing.ts';
import { LEFT_OVER, worldOf } from './world.testing.ts';

const leftIn = (texts) => [...new Set(texts.flatMap((text) => text?.match(LEFT_OVER) ?? []))];
const problemsOf = (world) => game.schemas.content.safeParse(world).error?.issues.map(({ path }) => path.join('.'));

test('a world has 2 to 12 teams of each kind', () => {
  expect([worldOf(2, 12), worldOf(12, 2)].map(problemsOf)).toEqual([undefined, undefined]);
  const [few, many] = [worldOf(2, 2), worldOf(12, 12)];
  few.corporations.pop();
  many.nations.push({ ...many.nations[0], id: 'thirteenth' });
  expect([few, many].map(problemsOf)).toEqual([['corporations'], ['nations']]);
});

test('two resources or two roles cannot share a name', () => {
  const world = worldOf(2, 2);
  world.words.support = { one: 'credit', many: 'credits' };
  expect(problemsOf(world)).toEqual(['words.capital.one', 'words.support.one']);
});

test.each([
  [2, 2],
  [2, 12],
  [12, 3],
  [12, 12],
])(
  '%i nations and %i corporations have a plan for any group, up to a person for each role',
  (nations, corporations) => {
    const world = worldOf(nations, corporations);
    const rolesIn = (kind) => Object.values(ROLES).filter(({ team }) => team === kind).length;
    const most = nations * rolesIn('nation') + corporations * rolesIn('corporation');
    expect(limitsOf(game, world).people).toEqual([1, most]);
    for (const people of range(most).map((index) => index + 1)) {
      const { cast } = makePlan(game, world, { people, minutes: 120 });
      expect(cast.filter(({ autopilot }) => !autopilot)).toHaveLength(people);
    }
    expect(() => makePlan(game, world, { people: most + 1, minutes: 120 })).toThrow(`1 to ${most} people`);
    expect(makeRuleset(game, { scenario: world }).places).toHaveLength(4 * nations + 3 * corporations);
  },
);

test.each([
  [2, 2, 20, 'standard'],
  [2, 2, 20, 'strong'],
  [2, 5, 9, 'standard'],
  ...sample([], [[12, 12, 120, 'standard']]),
])('%i and %i, with %i people’s seats on the %s autopilot, play to the end in their own words', (...setting) => {
  const [nations, corporations, people, level] = setting;
  const plan = { people, minutes: 90, rounds: 3 };
  const ruleset = makeRuleset(game, { scenario: worldOf(nations, corporations), plan });
  const bots = ruleset.places.map(() => game.bots[level]);
  const { playout } = new BotGame(ruleset, bots, 1).playOut();
  const { board, epilogue } = playout.state;
  expect([board.phase, board.nations.length, board.corporations.length]).toEqual(['over', nations, corporations]);
  expect(epilogue.chapters.filter(({ kind }) => kind === 'team')).toHaveLength(nations + corporations);
  const events = playout.log.map(({ event }) => event);
  expect(events.map(({ type }) => type)).toEqual(expect.arrayContaining(['bought', 'passed', 'card', 'project']));
  const names = namesOf(ruleset.reference);
  const ledger = events.filter(({ type }) => type === 'ledger');
  expect(
    leftIn([
      ...events.map((event) => game.narrate(event, ruleset)),
      ...ledger.flatMap(({ account, cause }) => [describeAccount(account, names), describeCause(cause, names)]),
      ...ruleset.places.map(({ role }) => role),
      ...game.hall.rooms(playout.state, ruleset.content).map(({ name }) => name),
      ...game.settingsFor(ruleset.content).flatMap(({ label, help }) => [label, help]),
    ]),
  ).toEqual([]);
});

test('two corporations share out the contracts that a nation leaves to the lot', () => {
  const ruleset = makeRuleset(game, { scenario: worldOf(2, 2) });
  const playout = new HallPlayout(ruleset, 1).until('planning');
  playout.apply({ type: 'expire', clock: phaseClock(playout.board) });
  expect(Object.values(playout.board.standings.argyre.contracts).sort()).toEqual([
    'mirror',
    'mirror',
    'nadir',
    'nadir',
  ]);
});

test('the kit of the largest world is in its own words, and has a brief for every team', async () => {
  const content = worldOf(12, 12);
  const request = { game: game.id, content, badges: [], view: null, hidden: null, paper: 'a4', secrets: true };
  const only = ['rules', 'signs', 'briefs', 'roles', 'sheets', 'cards', 'crises'];
  const texts = (await pagesOf(await printKit({ ...request, only }))).map(({ text }) => text);
  expect(leftIn(texts)).toEqual([]);
  expect(texts.join(' ')).not.toMatch(/\b(NATION|CORPORATION|COUNCIL)/);
  for (const { background } of [...content.nations, ...content.corporations])
    expect(texts.join(' ')).toContain(background);
});

test('words, emblems and words alone go to a workbook and come back', async () => {
  const world = worldOf(2, 2);
  world.words.nation = { one: 'herb garden', many: 'herb gardens', article: 'an' };
  world.events[0].effects = [];
  world.objectives[0].goal = { type: 'words', text: 'Be "remembered", (fondly).' };
  const { content, flaws } = await readScenario(await writeScenario(game, world, 'xlsx'), [game]);
  expect(flaws).toEqual([]);
  expect(content).toEqual(copy(world));
});

describe('a roster', () => {
  const { places, content } = makeRuleset(game, { scenario: worldOf(12, 12) });
  const read = async (text) => {
    const { players, flaws } = await readRoster(Buffer.from(text), places, { teamRules: game.hall.teamRules(content) });
    return [...flaws, ...players.map(({ team, roles }) => [team, ...roles])];
  };

  test('may be headed with the name of a kind, and leave that name off a team', async () => {
    expect(await read('Name,Enclave or outfit,Role\nAda,Lyot,Envoy\nBo,xenon,Actuary')).toEqual([
      ['Lyot', 'Envoy'],
      ['Xenon Outfit', 'Actuary'],
    ]);
  });

  test('takes a role’s new name before another’s alias, and still knows its old name', async () => {
    expect(await read('Name,Role\nAda,Spy\nBo,Military Commander')).toMatchObject([
      expect.arrayContaining(['Spy']),
      expect.arrayContaining(['Admiral']),
    ]);
  });
});
