import { Ajv2020 } from 'ajv/dist/2020.js';
import { describe, expect, test } from 'vitest';
import { gameInfo } from '../../src/api/catalogue.ts';
import { botOf } from '../../src/bots/levels.ts';
import { range } from '../../src/engine/lists.ts';
import { makeRuleset } from '../../src/engine/ruleset.ts';
import { BotGame } from '../../src/sim/play.ts';
import { dailyTable } from '../support/days.ts';
import { fixtures } from '../support/fixtures.ts';
import { request } from '../support/http.ts';
import { startServer } from '../support/server.ts';
import { openTable } from '../support/tables.ts';

const MATCH = '/api/matches/{id}';

const ajv = new Ajv2020({ strict: false, validateFormats: false, inlineRefs: false, code: { optimize: false } });

/** A server's document, and ways to hold a value to one of its components, or to a body or answer in it. */
async function described(server) {
  const { json: api } = await request(server, '/openapi.json');
  if (!ajv.getSchema('api')) ajv.addSchema({ components: api.components }, 'api');
  const errorsOf = (validate, value) => (validate(JSON.parse(JSON.stringify(value))) ? [] : validate.errors);
  const misfits = (name, value) => errorsOf(ajv.getSchema(`api#/components/schemas/${name}`), value);
  const problems = ({ content }, value) => {
    const schema = JSON.stringify(content['application/json'].schema).replaceAll('"#/', '"api#/');
    return errorsOf(ajv.compile(JSON.parse(schema)), value);
  };
  return { api, misfits, problems };
}

test('the document has every route that is served and no other, each with its own id and a summary', async () => {
  const server = await startServer();
  const { api } = await described(server);
  const served = server.routes
    .filter(({ url }) => url !== '/*' && !url.startsWith('/offline'))
    .map(({ method, url }) => `${method.toLowerCase()} ${url.replace(/:(\w+)/g, '{$1}')}`);
  const operations = Object.entries(api.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({ route: `${method} ${path}`, ...operation })),
  );
  expect(operations.map(({ route }) => route).sort()).toEqual(served.sort());
  expect(operations.filter(({ operationId, summary }) => !operationId || !summary)).toEqual([]);
  expect(new Set(operations.map(({ operationId }) => operationId)).size).toBe(operations.length);
});

test('every component has a name that OpenAPI allows, and every reference leads to one', async () => {
  const { api } = await described(await startServer());
  expect(Object.keys(api.components.schemas).filter((name) => !/^[\w.-]+$/.test(name))).toEqual([]);
  const references = new Set([...JSON.stringify(api).matchAll(/"\$ref":"#\/([^"]*)"/g)].map(([, path]) => path));
  expect(references).toContain('components/schemas/view');
  expect([...references].filter((path) => !path.split('/').reduce((part, key) => part?.[key], api))).toEqual([]);
});

describe.each(fixtures)('$id', (entry) => {
  const { id, game, fixture } = entry;

  test('the views and asks of seeded play fit the document, and altered ones do not', async () => {
    const { misfits } = await described(await startServer());
    const ruleset = makeRuleset(game, fixture.tables[0]);
    const seats = range(ruleset.config.players);
    for (const [seed, level] of ['random', 'standard'].entries()) {
      const run = new BotGame(
        ruleset,
        seats.map(() => botOf(game, level)),
        seed,
      );
      const { playout } = run;
      const checkViews = (seat) => {
        const secrets = game.views.secrets?.(playout.state, ruleset.content);
        const views = [{ ...playout.view(), secrets }, playout.view(seat)];
        if (game.views.facilitator) views.push(playout.view('facilitator'));
        for (const view of views) expect(misfits(`${id}-view`, view)).toEqual([]);
      };
      for (let input = run.choose(), move = 0; input; input = run.choose(), move++) {
        const ask = playout.ask(input.decision, input.actor);
        expect(misfits(`${id}-ask`, ask)).toEqual([]);
        if (move === 0) expect(misfits(`${id}-ask`, { ...ask, extra: 1 })).not.toEqual([]);
        if (move % (fixture.stride ?? 1) === 0) checkViews(input.actor);
        playout.apply(input);
      }
      checkViews(0);
      expect(misfits(`${id}-view`, { public: { ...playout.view().public, extra: 1 } })).not.toEqual([]);
    }
  });

  test('real requests, answers and refusals fit the document, and a made-up action does not', async () => {
    const server = await startServer({ seed: 1 });
    const { api, problems } = await described(server);
    const script = await openTable(server, entry);
    const [{ token, body }] = await script.pending({ most: 1 });
    const move = api.paths[`${MATCH}/commands`].post;
    expect(problems(move.requestBody, body)).toEqual([]);
    expect(problems(move.requestBody, { ...body, action: { type: 'dance' } })).not.toEqual([]);
    expect(problems(move.responses[200], (await script.post('commands', token, body)).json)).toEqual([]);
    expect(problems(move.responses['4XX'], (await script.post('commands', token, {})).json)).toEqual([]);
    const create = api.paths['/api/matches'].post.requestBody;
    const options = Object.fromEntries(gameInfo(entry.game).settings.map(({ key, value }) => [key, value]));
    expect(Object.keys(api.components.schemas[`${entry.id}-options`].properties)).toEqual(Object.keys(options));
    expect(problems(create, { game: entry.id, options })).toEqual([]);
    expect(problems(create, { game: entry.id, players: 999 })).not.toEqual([]);
    const reading = await script.read(token);
    const madeUp = { ...reading, decisions: [{ ...reading.decisions[0], candidates: [{ type: 'dance' }] }] };
    expect(problems(api.paths[MATCH].get.responses[200], madeUp)).not.toEqual([]);
    const finished = entry.id === 'partnerships' && (await script.finish());
    for (const [path, { get }] of Object.entries(api.paths)) {
      if (
        !get ||
        !/^\/api\/(?!socket|.*picture|.*notices|.*examples\/)[^.]*$/.test(path) ||
        (!finished && /replay|reel|swing/.test(path))
      )
        continue;
      const id = path.startsWith(MATCH) ? script.id : entry.id;
      const url = path.replace('/api', '').replace('{id}', id).replace('{code}', script.code);
      expect(problems(get.responses[200], (await request(server, `${url}?reel=0`, { token })).json), path).toEqual([]);
    }
  });
});

test('where notices go fits the document', async () => {
  const { script } = await dailyTable();
  const { api, problems } = await described(script.server);
  const { json } = await script.post('notices', script.hostToken, { table: { url: 'https://ntfy.sh/table' } });
  expect(problems(api.paths[`${MATCH}/notices`].get.responses[200], json)).toEqual([]);
});

test.each(fixtures.filter(({ game }) => game.views.facilitator))(
  'what a facilitator of $id reads fits the document',
  async (entry) => {
    const server = await startServer({ seed: 1 });
    const { api, problems } = await described(server);
    const script = await openTable(server, entry, { options: { facilitator: 'human' } });
    const reading = await script.read(script.hostToken);
    expect(reading.decisions).not.toEqual([]);
    expect(problems(api.paths[MATCH].get.responses[200], reading)).toEqual([]);
  },
);
