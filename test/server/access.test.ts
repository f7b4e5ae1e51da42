import { expect, test } from 'vitest';
import { range } from '../../src/engine/lists.ts';
import { partnerships } from '../../src/games/partnerships/game.ts';
import { senderOf } from '../../src/server/addresses.ts';
import { RATES } from '../../src/server/throttle.ts';
import { serve } from '../support/cli.ts';
import { request, Script } from '../support/http.ts';
import { startServer, tempFolder } from '../support/server.ts';
import { Device } from '../support/socket.ts';
import { expectRefusal } from '../support/tables.ts';
import { ManualTime } from '../support/time.ts';

const game = 'partnerships';
const DAY_MS = 24 * 3600 * 1000;

const create = (server, token) => request(server, '/matches', { token, body: { game } });
const statusOf = async (server, path, headers, init) => (await fetch(server.url + path, { headers, ...init })).status;

test('a server with a key makes tables only for those who have it, and anyone with a code may join', async () => {
  const server = await startServer({ app: { key: 'sesame' }, time: new ManualTime() });
  expect((await request(server, '/server')).json.asksForKey).toBe(true);
  for (const token of [undefined, 'sesam']) expectRefusal(await create(server, token), 401, 'unauthorised');
  const { id, code } = (await create(server, 'sesame')).json;
  expect((await request(server, `/matches/${id}/seats`, { body: { code, name: 'Ada' } })).status).toBe(200);
  await Promise.all(range(RATES.guesses.most).map(() => create(server, 'guess')));
  expectRefusal(await create(server, 'sesame'), 429, 'too-fast');
});

test('a page on another site can neither post nor open a socket, unless its origin is allowed', async () => {
  const server = await startServer({ app: { origins: ['https://games.test'] } });
  const post = (origin) =>
    statusOf(server, '/api/matches', { origin }, { method: 'POST', body: JSON.stringify({ game }) });
  for (const origin of ['http://other.test', 'null', `${server.url}0`]) {
    expect(await post(origin)).toBe(403);
    await expect(Device.connect(server, { origin })).rejects.toThrow('403');
  }
  for (const origin of [server.url, 'https://games.test']) {
    expect(await post(origin)).toBe(200);
    await Device.connect(server, { origin });
  }
});

test('the page may run only its own scripts, and may not be framed by others', async () => {
  const { headers } = await fetch((await startServer()).url);
  const policy = headers.get('content-security-policy').split(';');
  expect(policy).toEqual(expect.arrayContaining(["default-src 'self'", "script-src 'self'", "frame-ancestors 'self'"]));
  expect(policy).not.toContain('upgrade-insecure-requests');
});

test.each([
  [undefined, 429],
  [['loopback'], 404],
])(
  'when the trusted proxies are %j, a new forwarded address gets %i after another has guessed',
  async (trustProxy, status) => {
    const server = await startServer({ app: { trustProxy }, time: new ManualTime() });
    const guess = (from) => statusOf(server, '/api/codes/WRONG', { 'x-forwarded-for': from });
    await Promise.all(range(RATES.guesses.most).map(() => guess('192.0.2.1')));
    expect([await guess('192.0.2.2, 192.0.2.1'), await guess('192.0.2.2')]).toEqual([429, status]);
  },
);

test('an IPv6 subscriber counts as one sender', () => {
  const senders = (...addresses) => new Set(addresses.map(senderOf)).size;
  expect(senders('2001:db8::1', '2001:DB8:0:0:a:b:c:d', '2001:db8::a:b:c:d')).toBe(1);
  expect(senders('2001:db8::1', '2001:db8:0:1::1', '::ffff:192.0.2.1', '::ffff:192.0.2.2')).toBe(4);
});

test('70 devices behind one address load the page, mistype the code twice and play, and meet no limit', async () => {
  const server = await startServer({ time: new ManualTime() });
  const script = await Script.open(server, { game });
  const arrive = async () => {
    for (const _ of range(2)) expectRefusal(await request(server, '/codes/WRONG'), 404, 'not-found');
    // The home page and a seat in the largest game take 40 requests.
    for (const _ of range(40)) expect(await statusOf(server, '/healthz')).toBe(200);
    const device = await Device.at(script);
    const answers = await Promise.all(range(20).map((id) => device.move({ id, decision: 'none', action: {} })));
    expect(answers.filter(({ error }) => error.code === 'too-fast')).toEqual([]);
  };
  await Promise.all(range(70).map(arrive));
});

test.each(['sockets', 'socketsPerAddress'])(
  'one socket over the limit of %s is told so, until another closes',
  async (limit) => {
    const script = await Script.open(await startServer({ app: { capacity: { [limit]: 2 } } }), { game });
    const [first] = [await Device.at(script), await Device.at(script)];
    const extra = new Device(new first.socket.constructor(first.socket.url));
    await extra.closed;
    expect(extra.messages).toMatchObject([{ type: 'denied', error: { code: 'too-fast' } }]);
    first.socket.close();
    await expect.poll(async () => (await script.read()).presence.spectators).toBe(1);
    expect((await Device.at(script)).greeting.type).toBe('update');
  },
);

test('a full server makes no new table, while those that it has play on, until one falls idle', async () => {
  const time = new ManualTime();
  const server = await startServer({ time, app: { capacity: { openMatches: 1 } } });
  const script = await Script.open(server, { game });
  expectRefusal(await create(server), 429, 'too-fast');
  expect(await script.step()).toBeDefined();
  await time.advance(120_000);
  expect((await create(server)).status).toBe(200);
});

test('a lobby expires a week after it was last touched, a hall’s after 180 days, and a started match never', async () => {
  const time = new ManualTime();
  const server = await startServer({ time, games: [partnerships, { ...partnerships, id: 'hall', hall: {} }] });
  const lobby = (id) => Script.open(server, { game: id, seats: [], start: false });
  const scripts = [await lobby(game), await lobby(game), await lobby('hall'), await Script.open(server, { game })];
  const leftAfter = async (days) => {
    await time.sleep(days * DAY_MS);
    return Promise.all(scripts.map(async ({ code }) => (await request(server, `/codes/${code}`)).status === 200));
  };
  expect(await leftAfter(6)).toEqual([true, true, true, true]);
  await scripts[1].table(scripts[1].hostToken, { type: 'chat', text: 'Still on?' });
  expect(await leftAfter(2)).toEqual([false, true, true, true]);
  expect(await leftAfter(170)).toEqual([false, false, true, true]);
  expect(await leftAfter(3)).toEqual([false, false, false, true]);
});

test('metrics are for the server’s own machine, or for whoever has its key', async () => {
  const proxied = { 'x-forwarded-for': '192.0.2.1' };
  const [open, keyed] = [await startServer(), await startServer({ app: { key: 'sesame' } })];
  expect([await statusOf(open, '/metrics'), await statusOf(open, '/metrics', proxied)]).toEqual([200, 403]);
  expect(await statusOf(keyed, '/metrics', proxied)).toBe(401);
  expect(await statusOf(keyed, '/metrics', { ...proxied, authorization: 'Bearer sesame' })).toBe(200);
});

test('logs are lines of JSON, and neither they nor the metrics hold a token, key, code or name', async () => {
  const server = await serve(['--data', tempFolder(), '--log-level', 'debug'], { BRINK_KEY: 'sesame' });
  const script = Object.assign(new Script(), { server }, (await create(server, 'sesame')).json);
  const { token } = (await script.post('seats', undefined, { code: script.code, name: 'Lovelace' })).json;
  const device = await Device.at(script, token);
  await device.ask(`{"type":"hello","tokens":["${token}"]`);
  await device.ask({ type: token });
  await script.read();
  for (const path of [`/t/${script.code}?token=${token}`, `/api/${token}`, `/api/matches/${token}`])
    await statusOf(server, path);
  const metrics = await (await fetch(`${server.url}/metrics`)).text();
  const { stdout, stderr } = await server.kill('SIGTERM');

  const lines = stderr
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(lines).toContainEqual(expect.objectContaining({ level: 'info', via: 'socket', outcome: 'malformed' }));
  expect([lines[0].msg, lines.at(-1).msg]).toEqual(['listening', 'stopped']);
  expect(metrics).toContain('brink_requests_total{via="http",what="POST /api/matches/:id/seats",outcome="ok"} 1');
  for (const line of ['brink_sockets 1', 'brink_open_matches 1', 'process_resident_memory_bytes'])
    expect(metrics).toContain(line);
  for (const secret of [token, script.hostToken, script.code, 'sesame', 'Lovelace']) {
    expect(stdout + stderr + metrics).not.toContain(secret);
  }
});
