import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { range } from '../src/engine/lists.ts';
import { makeRuleset } from '../src/engine/ruleset.ts';
import { crisisUnknown } from '../src/games/crisis-unknown/game.ts';
import { games } from '../src/games/index.ts';
import { readScenario } from '../src/organiser/scenario/read.ts';
import { writeScenario } from '../src/organiser/scenario/write.ts';
import { readExamples } from '../src/server/examples.ts';
import { Challenger } from '../src/sim/challenge.ts';
import { BotGame } from '../src/sim/play.ts';
import { request } from './support/http.ts';
import { startServer, WEB } from './support/server.ts';
import { HOUSE_WORLD, LONG_DUSK } from './support/worlds.ts';

const stringsIn = (value) => (typeof value === 'string' ? [value] : Object.values(value ?? {}).flatMap(stringsIn));
const sentencesIn = (value) => stringsIn(value).filter((text) => text.includes(' ') && text.length > 20);

test('every file in examples/scenarios is offered, is sound, and survives a workbook', async () => {
  const examples = await readExamples();
  expect(examples).toHaveLength(readdirSync(new URL('../examples/scenarios', import.meta.url)).length);
  for (const example of examples) {
    const { game, content, flaws } = await readScenario(example.bytes, games);
    expect([game.id, flaws]).toEqual([example.game, []]);
    expect((await readScenario(await writeScenario(game, content, 'xlsx'), games)).content).toEqual(content);
  }
});

test('anyone may list the examples, and only a holder of the server’s key may read one', async () => {
  const server = await startServer({ app: { key: 'sesame' } });
  const get = (path, token) => request(server, `/games/${path}`, { token });
  const { title, introduction } = LONG_DUSK;
  expect((await get('crisis-unknown/examples')).json.examples).toEqual([{ id: 'long-dusk', title, introduction }]);
  expect((await get('empyrion/examples')).json.examples).toEqual([]);
  expect((await get('crisis-unknown/examples/long-dusk')).status).toBe(401);
  expect((await get('crisis-unknown/examples/long-dusk', 'sesame')).json.scenario).toMatchObject(LONG_DUSK);
  expect((await get('empyrion/examples/long-dusk', 'sesame')).status).toBe(404);
});

describe('The Long Dusk', () => {
  test('has a menu of initiatives wherever the house world has one', () => {
    const menusOf = ({ initiatives }) => new Set(initiatives.map(({ role, phase }) => `${role} ${phase}`));
    expect(menusOf(LONG_DUSK)).toEqual(menusOf(crisisUnknown.content));
  });

  test('has no sentence or name of the house world', () => {
    const house = new Set(sentencesIn(crisisUnknown.content));
    const own = sentencesIn(crisisUnknown.schemas.content.parse(LONG_DUSK));
    expect(own.filter((text) => house.has(text) || HOUSE_WORLD.test(text))).toEqual([]);
  });

  test('keeps its secrets out of the built client', () => {
    const { crises, omens, objectives, pool, briefs, epilogue } = LONG_DUSK;
    const client = readdirSync(WEB, { recursive: true })
      .filter((file) => /\.(js|html|json)$/.test(file))
      .map((file) => readFileSync(join(WEB, file), 'utf8'))
      .join();
    const secrets = sentencesIn([crises, omens, objectives, pool, briefs, epilogue]);
    expect(secrets.length).toBeGreaterThan(100);
    expect(secrets.filter((text) => client.includes(text))).toEqual([]);
  });

  test('lets the lab’s challengers find their places by its own teams', () => {
    const ruleset = makeRuleset(crisisUnknown, { scenario: LONG_DUSK, plan: { people: 12, minutes: 90 } });
    const striker = new Challenger(ruleset, 'early-striker');
    const teams = range(6).map((game) => ruleset.places[striker.turnIn(game).sides[0][0]].team.id);
    const armed = LONG_DUSK.nations.filter(({ start }) => start.warheads > 0).map(({ id }) => id);
    expect([...new Set(teams)]).toEqual(armed);
  });

  test.each([8, 24])('seats %i people for 90 minutes, and is played to its end in its own words', (people) => {
    const ruleset = makeRuleset(crisisUnknown, { scenario: LONG_DUSK, plan: { people, minutes: 90 } });
    expect(ruleset.config.cast.filter(({ autopilot }) => !autopilot)).toHaveLength(people);
    const bots = ruleset.places.map(() => crisisUnknown.bots.standard);
    const { playout } = new BotGame(ruleset, bots, people).playOut();
    expect(playout.outcome()).toBeDefined();
    const narration = { name: (seat) => ruleset.places[seat].role, reference: ruleset.reference };
    const story = playout.log.flatMap(({ event }) => crisisUnknown.narrate(event, narration) ?? []);
    expect(story.filter((line) => LONG_DUSK.crises.some(({ title }) => line.includes(title)))).not.toEqual([]);
    expect(story.filter((line) => HOUSE_WORLD.test(line) || /undefined|NaN/.test(line))).toEqual([]);
  });
});
