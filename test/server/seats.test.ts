import { describe, expect, test } from 'vitest';
import { fixtures } from '../support/fixtures.ts';
import { request, Script } from '../support/http.ts';
import { startServer } from '../support/server.ts';
import { Device } from '../support/socket.ts';
import { expectRefusal, hostedTable, movesMade, play, restart } from '../support/tables.ts';
import { ManualTime } from '../support/time.ts';

const DENIED = { type: 'denied', error: { code: 'unauthorised', message: expect.any(String) } };

describe.each(fixtures)('$id', (entry) => {
  test('a reload while the old socket is still open gets the same seat and view, and both stay up to date', async () => {
    const script = await hostedTable(entry);
    const old = await Device.at(script, script.tokens[0]);
    await play(script, 2);
    const fresh = await Device.at(script, script.tokens[0]);
    await play(script, 1);
    await Promise.all([old.caughtUp(), fresh.caughtUp()]);
    expect(fresh.parts.you.actors).toEqual([0]);
    expect([fresh.parts, fresh.events]).toEqual([old.parts, old.events]);
    old.socket.close();
    await old.closed;
    expect((await script.read()).presence.online).toEqual([0]);
  });

  test('a bad token receives nothing, and nor does a revoked one on a socket that is already open', async () => {
    const script = await hostedTable(entry, { options: { pace: 'normal' }, server: { time: new ManualTime() } });
    const stranger = await Device.at(script, 'guess');
    const removed = await Device.at(script, script.tokens[0]);
    expect((await script.table(script.hostToken, { type: 'vacate', seat: 0 })).status).toBe(200);
    await Promise.all([stranger.closed, removed.closed]);
    expect(stranger.messages).toEqual([DENIED]);
    expect(removed.messages).toEqual([removed.greeting, DENIED]);
    for (const route of ['', '/history', '/reference']) {
      expectRefusal(await script.get(script.tokens[0], route), 401, 'unauthorised');
    }
    expect((await script.read()).seats[0]).toMatchObject({ person: null, bot: 'standard' });
  });

  test('the host hands a seat to a bot, which plays it until its owner takes it back', async () => {
    const time = new ManualTime();
    const rules = { botPauseMs: () => 1000, standingAnswer: undefined };
    const script = await hostedTable(entry, { rules, options: { pace: 'normal' }, server: { time } });
    const [{ seat, token, body }] = await script.pending({ most: 1 });
    const other = script.tokens.at(seat === 0 ? -1 : 0);
    const handOver = { type: 'set-bot', seat, level: 'random' };
    expectRefusal(await script.table(other, handOver), 403, 'forbidden');

    await script.table(script.hostToken, handOver);
    expect((await script.read(token)).decisions).toEqual([]);
    expectRefusal(await script.post('commands', token, body), 409, 'conflict');
    expectRefusal(await script.table(other, { type: 'reclaim', seat }), 403, 'forbidden');
    await script.table(token, { type: 'reclaim', seat });
    await time.advance(1500);
    expect(await movesMade(script)).toEqual([]);
    expect((await script.read(token)).decisions.map(({ id }) => id)).toContain(body.decision);

    await script.table(script.hostToken, handOver);
    await time.advance(1500);
    expect(await movesMade(script)).toMatchObject([{ actor: seat }]);
  });

  test('a seat moves to another device, and the first loses it only when the second arrives', async () => {
    const script = await hostedTable(entry);
    const [old] = script.tokens;
    const device = await Device.at(script, old);
    const { token } = (await script.post('transfer', old, null)).json;
    const { view } = await script.read(old);
    for (const _ of ['once', 'again']) expect((await script.post('arrive', token, null)).json.seats).toEqual([0]);
    await device.closed;
    expect(device.messages.at(-1)).toEqual(DENIED);
    await restart(script);
    expect((await script.read(token)).view).toEqual(view);
    for (const route of ['arrive', 'transfer']) expectRefusal(await script.post(route, old, null), 401, 'unauthorised');
  });
});

describe('a lobby', () => {
  const lobby = async (seats) =>
    Script.open(await startServer(), { game: 'global-crisis', players: 3, seats, start: false });
  const join = (script, body) => script.post('seats', undefined, { code: script.code, name: 'Ada', ...body });

  test('is found by its code however it is typed, and seats people in order under names that differ', async () => {
    const script = await lobby([]);
    const typed = `${script.code.slice(0, 3)}-${script.code.slice(3)}`.toLowerCase();
    expect((await request(script.server, `/codes/${typed}`)).json).toMatchObject({ id: script.id, code: script.code });
    for (const [seat, name] of ['Ada', ' ada ', '<b>Łódź</b>'].entries()) {
      expect((await join(script, { code: typed, name })).json.seat).toBe(seat);
    }
    const { status, seats, view, decisions } = await script.read();
    expect([status, view, decisions]).toEqual(['lobby', null, []]);
    expect(seats.map(({ name }) => name)).toEqual(['Ada', 'ada 2', '<b>Łódź</b>']);
    expectRefusal(await join(script), 409, 'conflict');
  });

  test('refuses a wrong code, a bad name, and a seat that is taken or does not exist', async () => {
    const script = await lobby([1]);
    expectRefusal(await join(script, { code: 'WRONG' }), 401, 'unauthorised');
    expectRefusal(await join(script, { seat: 1 }), 409, 'conflict');
    for (const body of [{ seat: 3 }, { seat: -1 }, { name: ' ' }, { name: 'x'.repeat(41) }, { name: 'a\u202Eb' }]) {
      expectRefusal(await join(script, body), 400, 'malformed');
    }
  });

  test('says what is wrong with a name in a sentence', async () => {
    const script = await lobby([]);
    const said = async (name) => (await join(script, { name })).json.error.message;
    expect(await said(' ')).toBe('The name cannot be empty.');
    expect(await said('x'.repeat(41))).toBe('The name can have at most 40 characters.');
    expect(await said('a\u202Eb')).toBe('The name cannot hold control characters.');
  });

  test('gives a seat to only one of several who ask at once', async () => {
    const script = await lobby([]);
    const answers = await Promise.all([1, 2, 3].map(() => join(script, { seat: 0 })));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409, 409]);
  });

  test('is run by its host alone', async () => {
    const script = await lobby([0, 1]);
    const commands = [
      { type: 'resize', players: 4 },
      { type: 'set-bot', seat: 2, level: 'random' },
      { type: 'vacate', seat: 1 },
      { type: 'start' },
    ];
    for (const command of commands) {
      expectRefusal(await script.table(script.tokens[0], command), 403, 'forbidden');
      expect((await script.table(script.hostToken, command)).status).toBe(200);
    }
    expect((await script.read()).seats.map(({ bot }) => bot)).toEqual([null, 'standard', 'random', 'standard']);
    expectRefusal(await script.post('start', script.hostToken, null), 409, 'conflict');
  });

  test('is not made for a game, a size or a setting that does not exist', async () => {
    const server = await startServer();
    const game = 'partnerships';
    const options = [{ memory: 'maybe' }, { colour: 'red' }, { pace: 'slow' }, { facilitator: 'human' }];
    for (const body of [{}, { game: 'chess' }, { game, players: 3 }, ...options.map((o) => ({ game, options: o }))]) {
      expectRefusal(await request(server, '/matches', { body }), 400, 'malformed');
    }
  });
});

test('chat reaches everyone, but spectators only read it, and a game may forbid it', async () => {
  const script = await Script.open(await startServer(), { game: 'partnerships', start: false });
  const [player, spectator] = [await Device.at(script, script.tokens[0]), await Device.at(script)];
  const say = (device, text) => device.table({ type: 'chat', text });
  await say(player, '<i>Hello</i>');
  expect((await say(spectator, 'Psst')).error.code).toBe('forbidden');
  expect((await say(player, 'x'.repeat(501))).error.code).toBe('malformed');
  await script.post('start', script.hostToken, null);
  expect((await say(player, 'I need Media')).error.message).toMatch(/may not talk/);
  expect((await spectator.caughtUp()).chat).toMatchObject([{ from: 'P0', text: '<i>Hello</i>' }]);
});

test('a rematch is one new lobby with the same people, bots and settings, where their tokens are good', async () => {
  const server = await startServer();
  const script = await Script.open(server, { game: 'partnerships', seats: [1], options: { memory: 'off' } });
  const ask = (token) => script.table(token, { type: 'rematch' });
  expectRefusal(await ask(script.hostToken), 409, 'conflict');
  await script.finish();
  expect((await (await Device.at(script)).table({ type: 'rematch' })).error.code).toBe('forbidden');
  await Promise.all([ask(script.hostToken), ask(script.tokens[1])]);
  const { rematch, seats } = await script.read();
  await ask(script.hostToken);
  expect((await script.read()).rematch).toEqual(rematch);

  const next = Object.assign(new Script(), script, rematch);
  expect(await next.read(next.tokens[1])).toMatchObject({ status: 'lobby', seats, you: { actors: [1] } });
  expect((await next.get(undefined, '/reference')).json.memory).toBe('off');
  await next.post('start', next.hostToken, null);
  expect((await next.finish()).status).toBe('finished');
});
