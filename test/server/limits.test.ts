import { once } from 'node:events';
import { request as rawRequest } from 'node:http';
import { json } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test } from 'vitest';
import { range } from '../../src/engine/lists.ts';
import { LIMITS } from '../../src/protocol/limits.ts';
import { RATES } from '../../src/server/throttle.ts';
import { Organiser } from '../support/hall.ts';
import { request, Script } from '../support/http.ts';
import { startServer } from '../support/server.ts';
import { Device } from '../support/socket.ts';
import { expectRefusal } from '../support/tables.ts';
import { ManualTime } from '../support/time.ts';

const game = 'partnerships';

async function table(options) {
  const time = new ManualTime();
  const server = await startServer({ time, ...options });
  return { time, server, script: await Script.open(server, { game }) };
}

const statusesOf = async (times, send) => (await Promise.all(range(times).map(send))).map(({ status }) => status);

describe('guessing codes', () => {
  const { most, seconds } = RATES.guesses;

  test('is limited across every way of asking, and those with a token play on', async () => {
    const { time, server, script } = await table();
    const wrong = { ...script, code: 'WRONG' };
    const ways = [
      async () => (await request(server, '/codes/WRONG')).json,
      async () => (await request(server, `/matches/${script.id}?code=WRONG`)).json,
      async () => (await script.post('seats', undefined, { code: 'WRONG', name: 'Eve' })).json,
      async () => (await Device.at(wrong)).greeting,
    ];
    for (const guess of range(most)) expect((await ways[guess % ways.length]()).error.code).not.toBe('too-fast');
    for (const way of ways) expect((await way()).error.code).toBe('too-fast');
    expectRefusal(await request(server, `/codes/${script.code}`), 429, 'too-fast');
    expect(await script.step()).toBeDefined();
    await time.advance(seconds * 1000);
    expect((await request(server, `/codes/${script.code}`)).status).toBe(200);
  });

  test('cannot get past the limit by guessing all at once', async () => {
    const { server } = await table();
    const statuses = await statusesOf(most + 20, () => request(server, '/codes/WRONG'));
    expect(statuses.filter((status) => status === 404)).toHaveLength(most);
  });

  test('does not count a right code, however many wait for a slow answer at once', async () => {
    const { server, script } = await table();
    const { store } = server.registry.platform;
    const held = [];
    store.idForCode = () => new Promise((go) => held.push(() => go(script.id)));
    const first = statusesOf(most, () => request(server, `/codes/${script.code}`));
    await expect.poll(() => held.length, { timeout: 30_000 }).toBe(most);
    const spectator = await Device.connect(server);
    spectator.send({ type: 'hello', match: script.id, code: script.code });
    await spectator.caughtUp();
    for (const go of held) go();
    expect(await first).toEqual(Array(most).fill(200));
    await expect.poll(() => spectator.messages[0]?.type).toBe('update');
  });

  test('is limited for a player who tries the codes of other seats', async () => {
    const { script, tokens } = await Organiser.open(await startServer({ time: new ManualTime() }), {
      seats: [0],
      start: false,
    });
    const device = await Device.at(script, tokens[0]);
    const sit = { type: 'sit', seat: 1, seatCode: 'WRONG' };
    const answers = await Promise.all(range(most).map(() => device.table(sit)));
    expect(answers.map(({ error }) => error.code)).toEqual(Array(most).fill('unauthorised'));
    expect((await device.table(sit)).error.code).toBe('too-fast');
    expectRefusal(await script.table(tokens[0], sit), 429, 'too-fast');
  });
});

test.each([
  [true, 1],
  [false, 0],
])('with rate limits %s, one table too many meets %i refusals', async (rateLimit, refusals) => {
  const { server } = await table({ rateLimit });
  const statuses = await statusesOf(RATES.matches.most, () => request(server, '/matches', { body: { game } }));
  expect(statuses.filter((status) => status !== 200)).toEqual(Array(refusals).fill(429));
});

describe('a limit that is lowered to 2 refuses the third', () => {
  const send = {
    requests: (script) => script.get(),
    files: ({ server }) => request(server, `/games/${game}/scenario`, { body: {} }),
    replays: (script) => script.get(undefined, '/replay'),
    hallChatLines: (script) => script.table(script.hostToken, { type: 'chat', text: 'Hi' }),
    chatLines: (script) => script.table(script.hostToken, { type: 'chat', text: 'Hi' }),
    staff: (script) => script.post('staff', script.hostToken, { kind: 'projector', name: 'Wall' }),
  };

  function lower(limits, name) {
    const usual = limits[name];
    limits[name] = 2;
    onTestFinished(() => void Object.assign(limits, { [name]: usual }));
  }

  async function expectThirdRefused(limit, script, status) {
    const answers = [await send[limit](script), await send[limit](script), await send[limit](script)];
    expect(answers.map((answer) => answer.status)).toEqual([200, 200, status]);
  }

  test.each(['requests', 'files', 'replays'])('of %s', async (rate) => {
    const { time, script } = await table();
    if (rate === 'replays') await script.finish();
    await time.advance(RATES[rate].seconds * 1000);
    lower(RATES[rate], 'most');
    await expectThirdRefused(rate, script, 429);
  });

  test.each(['chatLines', 'hallChatLines', 'staff'])('of %s', async (limit) => {
    const server = await startServer();
    const lobby = { game, start: false };
    const script =
      limit === 'chatLines'
        ? await Script.open(server, lobby)
        : (await Organiser.open(server, { start: false })).script;
    lower(LIMITS, limit);
    await expectThirdRefused(limit, script, 413);
  });

  test('of messages from the sockets of one address', async () => {
    const { script } = await table();
    lower(RATES.commands, 'most');
    const [device] = [await Device.at(script), await Device.at(script)];
    expect((await device.table({ type: 'start' })).error.code).toBe('too-fast');
  });
});

describe('a socket', () => {
  test('that floods is refused, command by command, while its neighbour is served', async () => {
    const { script } = await table();
    const [flood, neighbour] = await Promise.all(script.tokens.map((token) => Device.at(script, token)));
    const { most } = RATES.messages;
    const answers = await Promise.all(range(most).map((id) => flood.move({ id, decision: 'none', action: {} })));
    expect(answers.map(({ error }) => error.code)).toEqual([...Array(most - 1).fill('stale'), 'too-fast']);
    expect((await neighbour.move({ id: 1, decision: 'none', action: {} })).error.code).toBe('stale');
  });

  test('gets a reason for each message that cannot be read, and stays open', async () => {
    const { script, server } = await table();
    const device = await Device.connect(server);
    const hello = { type: 'hello', match: script.id, code: script.code };
    const refusalOf = async (message) => (await device.ask(message)).error.code;
    for (const text of ['', '{', 'null', '[]', '{"type":"dance"}', '['.repeat(9999) + ']'.repeat(9999)]) {
      expect(await refusalOf(text)).toBe('malformed');
    }
    expect(await refusalOf('x'.repeat(LIMITS.messageBytes + 1))).toBe('too-large');
    expect(await refusalOf({ type: 'move', id: 1, decision: 'play:1', action: {} })).toBe('unauthorised');
    device.send(hello);
    expect(await refusalOf(hello)).toBe('conflict');
    expect(server.faults).toEqual([]);
  });

  test('is closed unread when a message is vast', async () => {
    const { script } = await table();
    const device = await Device.at(script);
    device.send('x'.repeat(32 * LIMITS.messageBytes));
    await device.closed;
    expect(await script.step()).toBeDefined();
  });

  test('is dropped when it never says hello, or stops answering pings', async () => {
    const { time, server, script } = await table();
    const [mute, dead] = [await Device.connect(server), await Device.connect(server, { autoPong: false })];
    dead.send({ type: 'hello', match: script.id, tokens: [script.tokens[0]] });
    const alive = await Device.at(script, script.tokens[1]);
    for (const _ of range(2)) {
      await time.advance(20_000);
      await (await alive.caughtUp()).caughtUp();
    }
    await Promise.all([mute.closed, dead.closed]);
    await expect.poll(() => alive.parts.presence.online).toEqual([1]);
  });

  test('is kept while its messages come, though no ping gets through to it', async () => {
    const { time, server, script } = await table();
    const device = await Device.connect(server, { autoPong: false });
    device.send({ type: 'hello', match: script.id, tokens: [script.tokens[0]] });
    for (let seconds = 0; seconds < 60; seconds += 5) {
      await device.caughtUp();
      await time.advance(5000);
    }
    const { socket, parts } = await device.caughtUp();
    expect([socket.readyState, parts.presence.online]).toEqual([socket.OPEN, [0]]);
  });
});

test('a request that is not for the API, or not JSON, is refused in the same shape as any other', async () => {
  const { server, script } = await table();
  const send = async (path, init) => {
    const response = await fetch(server.url + path, init);
    return { status: response.status, json: await response.json() };
  };
  expectRefusal(await send('/api/nothing'), 404, 'not-found');
  expectRefusal(await send('/assets/gone.js'), 404, 'not-found');
  expectRefusal(await send('/api/matches/%zz'), 400, 'malformed');
  expectRefusal(await send('/api/matches', { method: 'POST', body: 'game=chess' }), 400, 'malformed');
  expectRefusal(await send('/api/matches', { method: 'DELETE' }), 404, 'not-found');
  expectRefusal(
    await send(`/api/matches/${script.id}`, { headers: { authorization: 'Basic x' } }),
    401,
    'unauthorised',
  );
  expectRefusal(await send(`/api/matches/${script.id}?code=A&code=B`), 400, 'malformed');
  expectRefusal(await send(`/${'x'.repeat(20_000)}`), 413, 'too-large');
  expectRefusal(await send('/', { method: 'DANCE' }), 400, 'malformed');
  expect((await send('/healthz')).status).toBe(200);
});

test('a request that offers HTTP/2, as Java’s do, is answered as it stands', async () => {
  const headers = { connection: 'Upgrade, HTTP2-Settings', upgrade: 'h2c', 'http2-settings': '' };
  const posting = rawRequest(`${(await startServer()).url}/api/matches`, { method: 'POST', headers });
  const [response] = await once(posting.end(JSON.stringify({ game })), 'response');
  expect(await json(response)).toHaveProperty('hostToken');
});
