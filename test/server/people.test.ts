import { describe, expect, test } from 'vitest';
import { fixtures } from '../support/fixtures.ts';
import { request, Script } from '../support/http.ts';
import { startServer } from '../support/server.ts';
import { Device } from '../support/socket.ts';
import { expectRefusal, hostedTable, play, restart } from '../support/tables.ts';
import { ManualTime } from '../support/time.ts';

const personAt = async (script, seat) => (await script.read()).seats[seat].person.id;
const actorsOf = async (script, token) => (await script.read(token)).you.actors;
const chatOf = async (script) => (await script.get(undefined, '/history')).json.chat.map(({ text }) => text);
const admit = (script, token, { id }) => script.table(token, { type: 'admit', admission: id });
const expectShutOut = async (script, token) => expectRefusal(await script.get(token), 401, 'unauthorised');

async function leave(script, device) {
  const before = (await script.read()).presence.online;
  device.socket.close();
  await expect.poll(async () => (await script.read()).presence.online).not.toEqual(before);
}

/** Ada hosts and plays in seat 0, and everyone is connected. */
async function friends({
  names = ['Ada', 'Bo', 'Cy'],
  start = true,
  game = 'global-crisis',
  players = names.length,
} = {}) {
  const time = new ManualTime();
  const script = await Script.open(await startServer({ time }), { game, players, seats: [], start: false });
  for (const [seat, name] of names.entries()) {
    const body = { code: script.code, name, token: seat === 0 ? script.hostToken : undefined };
    script.tokens[seat] = (await script.post('seats', undefined, body)).json.token;
  }
  if (start) await script.post('start', script.hostToken, null);
  const phones = [];
  for (const token of script.tokens) phones.push(await Device.at(script, token));
  /** In steps, so that every phone that is there answers its pings. */
  const wait = async (seconds) => {
    for (let left = seconds; left > 0; left -= 5) {
      await time.advance(Math.min(5, left) * 1000);
      for (const _ of ['ping', 'pong'])
        await Promise.all(phones.map((phone) => phone.socket.isPaused || phone.caughtUp()));
    }
  };
  return { script, phones, wait };
}

describe.each(fixtures)('$id', (entry) => {
  test('a private link works again and again, through a restart, and each time shuts out the last device', async () => {
    const script = await hostedTable(entry);
    const key = await script.linkOf(script.tokens[0]);
    const { view } = await script.read(script.tokens[0]);
    await expectShutOut(script, key);
    let last = script.tokens[0];
    for (const _ of ['tablet', 'laptop']) {
      const token = await script.openLink(key);
      await expectShutOut(script, last);
      await restart(script);
      expect([(await script.read(token)).view, await script.linkOf(token)]).toEqual([view, key]);
      last = token;
    }
    expectRefusal(await script.get(undefined, '/link'), 403, 'forbidden');
  });

  test('someone who is let in by name gets the place, and the private link wins it back for good', async () => {
    const script = await hostedTable(entry);
    const key = await script.linkOf(script.tokens[0]);
    const asked = (await script.ask({ person: await personAt(script, 0) })).json;
    const newcomer = await Device.at(script, asked.token);
    expect(newcomer.parts.you).toMatchObject({ actors: [], admission: asked.id });
    await admit(script, script.hostToken, asked);
    expect((await newcomer.caughtUp()).parts.you.actors).toEqual([0]);
    await expectShutOut(script, script.tokens[0]);
    expect(newcomer.chat.at(-1)).toEqual({ from: null, text: 'Host let P0 in on a new device.', urgent: true });

    // The newcomer has a link of their own, and can neither read nor replace the one that outranks it.
    await newcomer.table({ type: 'renew-link', person: await personAt(script, 0) });
    const theirs = await script.linkOf(asked.token);
    const pending = (await script.post('transfer', theirs, null)).json.token;
    expect(await actorsOf(script, await script.openLink(key))).toEqual([0]);
    await expectShutOut(script, asked.token);
    expectRefusal(await script.post('transfer', theirs, null), 401, 'unauthorised');
    expectRefusal(await script.post('arrive', pending, null), 401, 'unauthorised');
  });

  test('once play has begun the table’s code takes no seat, not even a bot’s', async () => {
    const script = await hostedTable(entry);
    await script.table(script.hostToken, { type: 'vacate', seat: 1 });
    for (const seat of [1, undefined]) {
      expectRefusal(await script.post('seats', undefined, { code: script.code, name: 'Eve', seat }), 409, 'conflict');
    }
    const asked = (await script.ask({ name: 'Eve', seat: 1 })).json;
    expect(await actorsOf(script, asked.token)).toEqual([]);
    await admit(script, script.hostToken, asked);
    expect(await actorsOf(script, asked.token)).toEqual([1]);
  });

  test('a seat that is given up keeps its name for all that each viewer saw before', async () => {
    const script = await hostedTable(entry, { options: { pace: 'normal' }, server: { time: new ManualTime() } });
    await play(script, 2);
    const history = async (token) => (await script.get(token, '/history')).json;
    const viewers = [script.tokens[1], undefined];
    const seen = await Promise.all(viewers.map(async (token) => (await history(token)).events.length));
    await script.table(script.tokens[0], { type: 'vacate', seat: 0 });
    for (const [index, token] of viewers.entries()) {
      expect((await history(token)).formerNames).toEqual([{ seat: 0, name: 'P0', bot: null, events: seen[index] }]);
    }
  });
});

describe('letting someone back in', () => {
  test('a host who plays needs a second player, who cannot go first', async () => {
    const { script, phones } = await friends();
    const [ada, bo] = script.tokens;
    await leave(script, phones[2]);
    const asked = (await script.ask({ person: await personAt(script, 2) })).json;
    expectRefusal(await admit(script, bo, asked), 403, 'forbidden');
    expectRefusal(await admit(script, asked.token, asked), 403, 'forbidden');
    for (const _ of ['once', 'again']) await admit(script, ada, asked);
    expect(await actorsOf(script, asked.token)).toEqual([]);
    await admit(script, bo, asked);
    expect(await actorsOf(script, asked.token)).toEqual([2]);
    expect(await chatOf(script)).toEqual(['Ada and Bo let Cy in on a new device.']);
  });

  test('whoever was let in can leave, but the place stays for the private link', async () => {
    const script = await Script.open(await startServer(), { game: 'partnerships', start: false });
    const key = await script.linkOf(script.tokens[0]);
    const asked = (await script.ask({ person: await personAt(script, 0) })).json;
    await admit(script, script.hostToken, asked);
    await script.table(asked.token, { type: 'vacate', seat: 0 });
    await expectShutOut(script, asked.token);
    expect(await actorsOf(script, await script.openLink(key))).toEqual([0]);
  });

  test('one tap is enough where there is no other player', async () => {
    const { script, phones } = await friends({ names: ['Ada', 'Bo'] });
    await leave(script, phones[1]);
    const asked = (await script.ask({ person: await personAt(script, 1) })).json;
    await admit(script, script.hostToken, asked);
    expect(await actorsOf(script, asked.token)).toEqual([1]);
  });

  test('works only for someone who is offline, both when it is asked and when it is granted', async () => {
    const { script, phones } = await friends({ names: ['Ada', 'Bo'] });
    const wish = { person: await personAt(script, 1) };
    expectRefusal(await script.ask(wish), 409, 'conflict');
    await leave(script, phones[1]);
    const asked = (await script.ask(wish)).json;
    const back = await Device.at(script, script.tokens[1]);
    expectRefusal(await admit(script, script.hostToken, asked), 409, 'conflict');
    await back.table({ type: 'turn-away', admission: asked.id });
    await expectShutOut(script, asked.token);
  });

  test('a phone that dies with its socket open is offline within 15 seconds, and a script that polls is not', async () => {
    const { script, phones, wait } = await friends();
    phones[1].socket.pause();
    await leave(script, phones[2]);
    await wait(15);
    await script.read(script.tokens[2]);
    expect((await script.ask({ person: await personAt(script, 1) })).status).toBe(200);
    expectRefusal(await script.ask({ person: await personAt(script, 2) }), 409, 'conflict');
    phones[1].socket.resume();
    await expect.poll(async () => (await script.read()).presence.online).toEqual([0, 1]);
  });

  test('of two who ask for one name, the one who is let in ends the other’s wait', async () => {
    const script = await Script.open(await startServer(), { game: 'partnerships' });
    const wish = { person: await personAt(script, 0), token: 'a'.repeat(30) };
    const [first, again, second] = [
      await script.ask(wish),
      await script.ask(wish),
      await script.ask({ person: wish.person }),
    ];
    expect(again.json).toEqual(first.json);
    await admit(script, script.hostToken, second.json);
    await expectShutOut(script, first.json.token);
    expectRefusal(await admit(script, script.hostToken, first.json), 409, 'stale');
  });

  test('nobody can ask to be an organiser, and no more than 100 wait at once', async () => {
    const script = await Script.open(await startServer(), { game: 'partnerships' });
    expectRefusal(await script.ask({ person: (await script.read()).host.id }), 403, 'forbidden');
    const wish = { person: await personAt(script, 0) };
    const answers = await Promise.all(Array.from({ length: 101 }, () => script.ask(wish)));
    expect(answers.filter(({ status }) => status !== 200).map(({ status }) => status)).toEqual([429]);
  });
});

describe('hosting', () => {
  test('moves with the host’s seat, and can be handed over', async () => {
    const { script } = await friends({ start: false });
    const ada = await script.openLink(await script.linkOf(script.hostToken));
    await expectShutOut(script, script.hostToken);
    expect((await script.read(ada)).you).toMatchObject({ host: true, actors: [0] });
    const handOver = { type: 'set-host', person: await personAt(script, 1) };
    expectRefusal(await script.table(script.tokens[1], handOver), 403, 'forbidden');
    await script.table(ada, handOver);
    expectRefusal(await script.post('start', ada, null), 403, 'forbidden');
    expect((await script.post('start', script.tokens[1], null)).status).toBe(200);
  });

  test('after 30 seconds without the host, any player can start, hand an absent seat to a bot and let them back', async () => {
    const { script, phones, wait } = await friends({ start: false });
    const [, bo, cy] = phones;
    const toBot = (seat) => bo.table({ type: 'set-bot', seat, level: 'standard' });
    await leave(script, phones[0]);
    await wait(29);
    expect((await bo.table({ type: 'start' })).error.code).toBe('forbidden');
    await wait(1);
    expect(bo.parts.presence.hostAway).toBe(true);
    expect((await (await Device.at(script)).table({ type: 'start' })).error.code).toBe('forbidden');
    expect((await bo.table({ type: 'start' })).type).toBe('ack');
    expect((await toBot(2)).error.code).toBe('forbidden');
    expect((await bo.table({ type: 'vacate', seat: 0 })).error.code).toBe('forbidden');
    expect((await toBot(0)).type).toBe('ack');

    const asked = (await script.ask({ person: await personAt(script, 0) })).json;
    for (const phone of [bo, cy]) await phone.table({ type: 'admit', admission: asked.id });
    const ada = await Device.at(script, asked.token);
    expect([ada.parts.you.host, ada.parts.table.seats[0].bot, ada.parts.presence.hostAway]).toEqual([
      true,
      null,
      false,
    ]);
  });
});

describe('names', () => {
  test('none reads like another, the host’s or a bot’s, and none as nothing', async () => {
    const names = ['Jos\u00e9', 'Jose\u0301', 'h\u043est', 'bot  alfa', 'x'.repeat(40), 'X'.repeat(40)];
    const { script } = await friends({ game: 'empyrion', names, start: false });
    const seated = (await script.read()).seats.map(({ name }) => name);
    expect(seated).toEqual(['José', 'José 2', 'h\u043est 2', 'bot alfa 2', names[4], `${'X'.repeat(38)} 2`]);
    expectRefusal(await script.post('seats', undefined, { code: script.code, name: '\u3164\u200b' }), 400, 'malformed');
  });

  test('the organiser has one, and players change their own until the start', async () => {
    const server = await startServer();
    const created = (await request(server, '/matches', { body: { game: 'partnerships', name: 'Olu' } })).json;
    const script = Object.assign(new Script(), { server }, created);
    const { token } = (await script.post('seats', undefined, { code: script.code, name: 'Bo' })).json;
    const rename = async (by, name) => script.table(by, { type: 'rename', person: await personAt(script, 0), name });
    await rename(token, 'olu');
    expectRefusal(await rename(script.hostToken, 'Fool'), 403, 'forbidden');
    await script.table(script.hostToken, { type: 'chat', text: 'Welcome' });
    await script.post('start', script.hostToken, null);
    expectRefusal(await rename(token, 'Cy'), 409, 'conflict');
    expect((await script.read()).seats[0].name).toBe('olu 2');
    expect((await script.get(token, '/history')).json.chat).toEqual([{ from: 'Olu', text: 'Welcome' }]);
  });
});

test('a join that is repeated with its token takes one seat, even the last', async () => {
  const script = await Script.open(await startServer(), { game: 'partnerships', seats: [0], start: false });
  const body = { code: script.code, name: 'Bo', token: 'b'.repeat(30) };
  const answers = await Promise.all([1, 2, 3].map(() => script.post('seats', undefined, body)));
  expect(answers.map(({ json }) => json)).toEqual(Array(3).fill({ seat: 1, token: body.token }));
  expectRefusal(await script.post('seats', undefined, { ...body, token: 'short' }), 400, 'malformed');
});

describe('after a rematch', () => {
  async function rematched(script) {
    await script.finish();
    await script.table(script.hostToken, { type: 'rematch' });
    return Object.assign(new Script(), script, (await script.read()).rematch);
  }

  test('the first table’s link moves its person to a new device at every table since', async () => {
    const first = await Script.open(await startServer(), { game: 'partnerships' });
    const key = await first.linkOf(first.tokens[1]);
    const second = await rematched(first);
    await second.post('start', second.hostToken, null);
    const third = await rematched(second);
    const token = await first.openLink(key);
    for (const script of [first, second, third]) {
      expect(await actorsOf(script, token)).toEqual([1]);
      await expectShutOut(script, first.tokens[1]);
    }
    expectRefusal(await first.ask({ person: await personAt(first, 0) }), 409, 'conflict');
  });

  test('a change of device there shuts out the last one at the finished game too', async () => {
    const first = await Script.open(await startServer(), { game: 'partnerships' });
    const second = await rematched(first);
    const token = await second.openLink(await second.linkOf(second.tokens[1]));
    await expectShutOut(first, first.tokens[1]);
    expect(await actorsOf(first, token)).toEqual([1]);
  });

  test('a link that has been replaced there opens only the finished game', async () => {
    const first = await Script.open(await startServer(), { game: 'partnerships' });
    const key = await first.linkOf(first.tokens[1]);
    const second = await rematched(first);
    await second.table(second.tokens[1], { type: 'renew-link', person: await personAt(second, 1) });
    await expectShutOut(second, await first.openLink(key));
    expect(await actorsOf(second, second.tokens[1])).toEqual([1]);
  });
});
