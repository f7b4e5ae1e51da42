import { readdirSync, readFileSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { copy } from '../../src/engine/json.ts';
import { Refusal } from '../../src/engine/refusal.ts';
import { crisisUnknown } from '../../src/games/crisis-unknown/game.ts';
import { FileWorker } from '../../src/server/file-worker.ts';
import { RATES } from '../../src/server/throttle.ts';
import { request, Script } from '../support/http.ts';
import { startServer, WEB } from '../support/server.ts';

const GAME = '/games/crisis-unknown';
const template = crisisUnknown.template();

const post = (server, path, body, signal) => fetch(`${server.url}/api${path}`, { method: 'POST', body, signal });
const lab = (server, query, signal) => post(server, `${GAME}/lab?${query}`, JSON.stringify(template), signal);

test('the studio asks for the server’s key, and neither its forms nor the client hold a secret of the house scenario', async () => {
  const server = await startServer({ app: { key: 'sesame' } });
  for (const path of ['/scenarios', `${GAME}/problems`, `${GAME}/scenario.xlsx`, `${GAME}/lab?people=4&games=1`])
    expect((await request(server, path, { body: template })).status, path).toBe(401);
  expect((await request(server, `${GAME}/studio`)).status).toBe(401);

  const { text: form, json } = await request(server, `${GAME}/studio`, { token: 'sesame' });
  expect(json.template).toEqual(template);
  const scripts = readdirSync(`${WEB}/assets`).filter((name) => name.endsWith('.js'));
  const sent = [form, ...scripts.map((name) => readFileSync(`${WEB}/assets/${name}`, 'utf8'))].join();
  const { crises, omens, briefs, pool, epilogue } = crisisUnknown.content;
  const secrets = [
    ...[...crises, ...omens, ...epilogue.futures].map(({ text }) => text),
    ...briefs.flatMap(({ tips }) => tips),
    ...pool.map(({ met }) => met),
  ];
  expect(sent).toContain('The least that makes a game');
  expect(secrets.filter((secret) => sent.includes(secret))).toEqual([]);
});

test('a form that has been read once does not wait among the files, and one that was refused can be asked for again', async () => {
  const server = await startServer();
  const run = vi.spyOn(FileWorker.prototype, 'run');
  onTestFinished(() => run.mockRestore());
  const full = new Refusal('too-fast', 'The queue is full.');
  const status = async () => (await request(server, `${GAME}/studio`)).status;
  run.mockRejectedValueOnce(full);
  expect([await status(), await status()]).toEqual([429, 200]);
  run.mockRejectedValue(full);
  expect(await status()).toBe(200);
});

test('problems come by path, a picture need be sent only once, and a workbook gives back what it was made from', async () => {
  const server = await startServer();
  const check = async (body) => (await request(server, `${GAME}/problems`, { body })).json;
  const draft = copy(template);
  draft.nations[1].homeland = ['atlantis'];
  const { problems, digests } = await check(draft);
  expect(problems).toContainEqual({ path: ['nations', 1, 'homeland', 0], message: 'There is no region "atlantis".' });
  expect(await check({ ...draft, mapPicture: digests[0] })).toEqual({ problems, digests });
  expect(await check({ ...draft, mapPicture: digests[0].replace(/.{8}$/, '00000000') })).toEqual({ problems: [] });

  const opened = (await request(server, '/scenarios', { body: draft })).json;
  expect(opened).toMatchObject({ game: 'crisis-unknown', content: draft });
  expect(opened.flaws).not.toEqual([]);
  expect((await request(server, `${GAME}/scenario.xlsx`, { body: draft })).status).toBe(422);

  const workbook = await (await post(server, `${GAME}/scenario.xlsx`, JSON.stringify(template))).blob();
  const reopened = await (await post(server, '/scenarios', workbook)).json();
  expect(reopened).toEqual({ game: 'crisis-unknown', content: template, flaws: [], notes: [] });

  // A long spell of typing uses up none of the allowance for files.
  const body = { memory: 'on', turnSeconds: 0 };
  for (let checks = 0; checks <= RATES.files.most; checks++)
    expect((await request(server, '/games/partnerships/problems', { body })).status).toBe(200);
  expect((await request(server, '/scenarios', { body })).status).toBe(200);
});

test('the lab plays one scenario at a time at a priority of its own, while a table plays on, and stops when its caller hangs up', async () => {
  const server = await startServer({ app: { labNiceness: 2 } });
  const hangUp = new AbortController();
  const running = await lab(server, 'people=20&minutes=300&games=500', hangUp.signal);
  expect(running.status).toBe(200);
  const refused = await lab(server, 'people=4&games=1');
  expect([refused.status, (await refused.json()).error.message]).toEqual([
    429,
    expect.stringContaining('another scenario'),
  ]);
  if (process.platform === 'linux') {
    const niceness = (task) => readFileSync(`/proc/self/task/${task}/stat`, 'utf8').split(') ')[1].split(' ')[16];
    expect(readdirSync('/proc/self/task').map(niceness)).toContain('2');
  }
  expect((await (await Script.open(server, { game: 'partnerships' })).finish()).status).toBe('finished');

  hangUp.abort();
  let next: Response;
  await vi.waitFor(async () => {
    next = await lab(server, 'people=4&minutes=60&games=1');
    expect(next.status).toBe(200);
  }, 20_000);
  const lines = (await next.text()).trim().split('\n');
  expect(JSON.parse(lines.at(-1))).toMatchObject({ finished: true, games: 1 });

  for (const [query, reason] of [
    ['people=4&games=501', /games/],
    ['people=60&games=1', /room for|people/],
  ]) {
    const answer = await lab(server, query);
    expect([answer.status, (await answer.json()).error.message]).toEqual([400, expect.stringMatching(reason)]);
  }
  expect(server.faults).toEqual([]);
});
