import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { describe, expect, onTestFinished, test } from 'vitest';
import { gameInfo } from '../../src/server/routes/catalogue.ts';
import { fixtures } from '../support/fixtures.ts';
import { request } from '../support/http.ts';
import { startServer } from '../support/server.ts';
import { openTable } from '../support/tables.ts';

const BOT = fileURLToPath(new URL('../../examples/bot.js', import.meta.url));
const MATCH = '/api/matches/{id}';

const ajv = new Ajv2020({ strict: false, validateFormats: false, inlineRefs: false, code: { optimize: false } });

/** A server's description of itself, and a way to hold a value to one of its schemas. */
async function described(server) {
  const { json: api } = await request(server, '/openapi.json');
  if (!ajv.getSchema('api')) ajv.addSchema({ components: api.components }, 'api');
  const problems = ({ content }, value) => {
    const validate = ajv.compile(
      JSON.parse(JSON.stringify(content['application/json'].schema).replaceAll('"#/', '"api#/')),
    );
    return validate(value) ? [] : validate.errors;
  };
  return { api, problems };
}

test('the description has every route of the API, and no other', async () => {
  const server = await startServer();
  const { api } = await described(server);
  const routes = server.routes.map(({ method, url }) => `${method.toLowerCase()} ${url.replace(/:(\w+)/g, '{$1}')}`);
  const listed = Object.entries(api.paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method} ${path}`),
  );
  expect(listed.sort()).toEqual(routes.filter((route) => /^(get|post) \/api\/(?!socket|openapi)/.test(route)).sort());
});

describe.each(fixtures)('$id', (entry) => {
  test('real requests, answers and refusals fit the description, and a made-up action does not', async () => {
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
      if (!get || path.includes('.') || (!finished && /replay|reel|swing/.test(path))) continue;
      const id = path.startsWith(MATCH) ? script.id : entry.id;
      const url = path.replace('/api', '').replace('{id}', id).replace('{code}', script.code);
      expect(problems(get.responses[200], (await request(server, `${url}?reel=0`, { token })).json), path).toEqual([]);
    }
  });
});

describe('the example bot', () => {
  function launch(...args) {
    const child = spawn(process.execPath, [BOT, ...args]);
    onTestFinished(() => child.kill());
    let output = '';
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
    return { seated: once(child.stdout, 'data'), ended: once(child, 'close').then(([status]) => ({ status, output })) };
  }

  test.each(fixtures.filter(({ id }) => ['partnerships', 'increill'].includes(id)))(
    'plays $id to the end',
    async (entry) => {
      const server = await startServer();
      const script = await openTable(server, entry, { seats: [], start: false });
      const { seated, ended } = launch(server.url, script.code);
      await seated;
      await script.post('start', script.hostToken, null);
      const result = await ended;
      const { outcome } = await script.read();
      expect(result).toEqual({ status: 0, output: `Took seat 0.\nFinished with ${outcome.shares[0]} of the win.\n` });
    },
  );

  test('says why it could not join', async () => {
    const { url } = await startServer();
    expect(await launch(url, 'XXXX').ended).toEqual({ status: 1, output: 'No table has that code.\n' });
  });
});
