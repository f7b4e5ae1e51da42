import { once } from 'node:events';
import { describe, expect, test } from 'vitest';
import { heldOf, NO_HISTORY, resumed, withEarlier, withNews } from '../../src/client/table/history.ts';
import { range } from '../../src/engine/lists.ts';
import { UNLOADED } from '../../src/engine/log.ts';
import { credentialsOf } from '../../src/match/access.ts';
import { Script } from '../support/http.ts';
import { startServer } from '../support/server.ts';
import { Device } from '../support/socket.ts';
import { ManualTime } from '../support/time.ts';

const LINES = 150;

/** A game of Empyrion, whose seats see different events, with long lines of chat. `finish` has bots play it out. */
async function table() {
  const script = await Script.open(await startServer({ seed: 1, rateLimit: false }), { game: 'empyrion', players: 6 });
  const talker = await Device.at(script, script.tokens[1]);
  await Promise.all(range(LINES).map((line) => talker.table({ type: 'chat', text: `${line} `.padEnd(500, 'x') })));
  const finish = async () => {
    for (const seat of range(6)) await script.table(script.hostToken, { type: 'set-bot', seat, level: 'standard' });
    await expect.poll(() => talker.parts.table.status).toBe('finished');
  };
  return { script, finish };
}

/** Connects as a browser does, with what it received on an earlier connection. */
async function join(script, token, before = NO_HISTORY) {
  const device = await Device.at(script, token, { recent: true, gzip: true, holds: heldOf(before) });
  const screen = { device, history: withNews(resumed(before, device.greeting.from), device.greeting), pages: 0 };
  screen.fetch = async (list) => {
    device.send({ type: 'earlier', list });
    screen.history = withEarlier(screen.history, await device.next(({ type }) => type === 'earlier'));
    screen.pages++;
  };
  screen.fetchAll = async () => {
    while (screen.history.gap) await screen.fetch('events');
    while (screen.history.olderChat > 0) await screen.fetch('chat');
    const { events, moves, chat } = screen.history;
    return { events, moves, chat };
  };
  return screen;
}

async function wholeHistory(script, token) {
  const { events, moves, chat } = (await Device.at(script, token)).greeting;
  return { events, moves, chat };
}

describe('a screen that joins late', () => {
  test('gets the newest history at once, and pages that add up to what one who asks for everything gets', async () => {
    const { script, finish } = await table();
    await finish();
    for (const token of [script.tokens[0], undefined]) {
      const [screen, whole] = [await join(script, token), await wholeHistory(script, token)];
      const { events, gap, chat, olderChat } = screen.history;
      expect(JSON.stringify([events.slice(gap.to), chat]).length).toBeLessThan(18_000);
      expect(events).toEqual([...Array(gap.to).fill(UNLOADED), ...whole.events.slice(gap.to)]);
      expect(chat).toEqual(whole.chat.slice(olderChat));
      expect(await screen.fetchAll()).toEqual(whole);
      expect(screen.pages).toBeGreaterThan(2);
      await screen.fetch('events');
      expect(screen.device.messages.at(-1)).toEqual({ type: 'earlier', list: 'events' });
    }
  });

  test('resumes from the events that it holds, unless they are another’s or more than there are', async () => {
    const { script, finish } = await table();
    for (const _ of range(3)) await script.step();
    const early = (await join(script, script.tokens[0])).history;
    await finish();
    const back = await join(script, script.tokens[0], early);
    expect(back.history.gap.from).toBe(early.events.length);
    expect(await back.fetchAll()).toEqual(await wholeHistory(script, script.tokens[0]));

    const again = await join(script, script.tokens[0], back.history);
    expect([again.device.greeting.events, again.history.events]).toEqual([undefined, back.history.events]);
    const other = await join(script, script.tokens[2], back.history);
    expect(await other.fetchAll()).toEqual(await wholeHistory(script, script.tokens[2]));
    const boaster = await Device.at(script, script.tokens[0], {
      recent: true,
      holds: { ...heldOf(early), events: 1e9 },
    });
    expect(boaster.greeting.from.events + boaster.greeting.events.length).toBe(back.history.events.length);
  });

  test('keeps the chat that it holds, less what was removed meanwhile, unless much has been said since', async () => {
    const { script } = await table();
    const [token, other] = script.tokens;
    const first = await join(script, token);
    await first.fetch('chat');
    const { olderChat } = first.history;
    expect(olderChat).toBeGreaterThan(1);
    await script.table(other, { type: 'chat', text: 'Meanwhile' });
    for (const line of [0, olderChat + 1]) await script.table(script.hostToken, { type: 'remove-line', line });

    const back = await join(script, token, first.history);
    const whole = await wholeHistory(script, token);
    expect(back.device.greeting.chat.map(({ text }) => text)).toEqual(['Meanwhile']);
    expect([back.history.olderChat, back.history.chat]).toEqual([olderChat, whole.chat.slice(olderChat)]);
    expect(back.history.chat[1].text).toBe('A message was removed.');
    expect((await back.fetchAll()).chat).toEqual(whole.chat);

    for (const line of range(40)) await script.table(other, { type: 'chat', text: `${line} `.padEnd(500, 'y') });
    const tooMany = { ...first.history, olderChat: 1e6 };
    for (const held of [back.history, tooMany]) {
      const late = await join(script, token, held);
      expect(late.history.chat.length).toBeLessThan(40);
      expect((await late.fetchAll()).chat).toEqual((await wholeHistory(script, token)).chat);
    }
  });

  test('is spared a reference that it has, from any table, and sent one that differs', async () => {
    const { script } = await table();
    const { reference } = (await join(script, script.tokens[0])).device.greeting.from;
    const sentAt = async (request) => {
      const other = await Script.open(script.server, request);
      const { parts } = await Device.at(other, other.tokens[0], { recent: true, reference });
      return [parts.reference, (await other.get(undefined, '/reference')).json];
    };
    expect((await sentAt({ game: 'empyrion' }))[0]).toBeNull();
    const [sent, own] = await sentAt({ game: 'increill' });
    expect(sent).toEqual(own);
  });

  test('is not sent that reference by a later update, nor when it starts afresh', async () => {
    const script = await Script.open(await startServer(), {
      game: 'crisis-unknown',
      options: { facilitator: 'human' },
    });
    const first = await Device.at(script, script.hostToken, { recent: true, reference: '' });
    await script.step();
    const [checkpoint] = (await first.caughtUp()).parts.oversight.checkpoints;
    expect(first.parts.reference.rounds).toBe(6);
    await first.table({ type: 'rewind', checkpoint: checkpoint.id, reason: 'A slip' });
    expect([first.messages.filter(({ n }) => n === 0).length, first.parts.reference]).toEqual([2, null]);

    const { script: other } = await table();
    const { from } = (await join(other, other.tokens[0])).device.greeting;
    const lone = await Script.open(other.server, { game: 'empyrion' });
    const device = await Device.at(lone, lone.tokens[0], { recent: true, reference: from.reference });
    await lone.step();
    expect([(await device.caughtUp()).parts.reference, device.messages.length > 1]).toEqual([null, true]);
  });

  test('is sent a long message compressed only if it asks', async () => {
    const { script } = await table();
    for (const gzip of [true, false]) {
      const device = await Device.connect(script.server);
      device.send({ type: 'hello', match: script.id, code: script.code, gzip });
      const [bytes, isBinary] = await once(device.socket, 'message');
      expect([isBinary, bytes.length < (LINES * 500) / 4, device.chat.length]).toEqual([gzip, gzip, LINES]);
    }
  });
});

describe('spectators', () => {
  async function watched() {
    const time = new ManualTime();
    const server = await startServer({ time });
    const script = await Script.open(server, { game: 'empyrion', players: 2 });
    const match = await server.registry.get(script.id);
    const sent = [];
    const arrive = () => match.watch(credentialsOf([], script.code), { send: (update) => sent.push(update) });
    return { time, script, sent, arrive, player: await Device.at(script, script.tokens[0]) };
  }

  test('who arrive together are each sent the position, and then the count once', async () => {
    const { time, sent, arrive, player } = await watched();
    const crowd = range(560).map(arrive);
    await time.advance(3000);
    expect([sent.length, (await player.caughtUp()).parts.presence.spectators]).toEqual([2 * 560, 560]);
    for (const watch of crowd) watch.stop();
    await time.advance(3000);
    expect([sent.length, (await player.caughtUp()).parts.presence.spectators]).toEqual([2 * 560, 0]);
  });

  test('are not counted sooner for a move, which might be a secret one', async () => {
    const { script, arrive, player } = await watched();
    arrive();
    await script.step();
    expect((await player.caughtUp()).parts.presence.spectators).toBe(0);
  });
});
