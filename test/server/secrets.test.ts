import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { range } from '../../src/engine/lists.ts';
import { seededRng } from '../../src/engine/rng.ts';
import { hashToken } from '../../src/match/randomness.ts';
import { fixtures } from '../support/fixtures.ts';
import { Organiser, SEAT } from '../support/hall.ts';
import { startServer } from '../support/server.ts';
import { Device } from '../support/socket.ts';
import { hostedTable, openTable, play, stored } from '../support/tables.ts';
import { ManualTime } from '../support/time.ts';

/** The bytes of every answer that a viewer can get without changing anything. */
async function answersTo(script, token) {
  const { decisions } = await script.read(token);
  const refused = [
    { id: 'a', decision: 'none', action: {} },
    { id: 'b', decision: decisions[0]?.id ?? 'none', action: { type: 'nonsense' } },
  ];
  const answers = await Promise.all([
    ...['', '/history', '/reference'].map((route) => script.get(token, route)),
    ...refused.map((body) => script.post('commands', token, body)),
  ]);
  return answers.map(({ text }) => text);
}

/** The game, with something that seat 0 may do at any time and that nobody else is told of. */
function withWhispers(game) {
  const whispers = (state) => state.whispers ?? 0;
  return {
    schemas: { ...game.schemas, action: z.union([z.literal('whisper'), game.schemas.action]) },
    decisions: (...args) => [...game.decisions(...args), { id: 'whisper', actors: [0], optional: true }],
    ask: (state, id, ...rest) => (id === 'whisper' ? { whispers: whispers(state) } : game.ask(state, id, ...rest)),
    check: (ask, ...rest) => ('whispers' in ask ? undefined : game.check(ask, ...rest)),
    candidates: (ask, ...rest) => ('whispers' in ask ? ['whisper'] : game.candidates(ask, ...rest)),
    apply(state, input, context) {
      if (input.decision !== 'whisper') return game.apply(state, input, context);
      state.whispers = whispers(state) + 1;
      return context.emit({ type: 'whispered' }, { to: [0] });
    },
    views: {
      ...game.views,
      seat: (state, seat, content) => ({
        ...game.views.seat(state, seat, content),
        ...(seat === 0 && { whispers: whispers(state) }),
      }),
    },
  };
}

describe.each(fixtures)('$id', (entry) => {
  const { game, fixture } = entry;
  const frozen = (rules) => hostedTable(entry, { rules, server: { time: new ManualTime() } });

  test.each([0, undefined])(
    'a deal that differs only in what viewer %s has not seen sends the same bytes',
    async (seat) => {
      const setup = (config, context) => {
        const state = game.setup(config, context);
        fixture.disguise(state, seat, seededRng(5), context.content);
        return state;
      };
      const sent = [];
      for (const script of [await frozen(), await frozen({ setup })]) {
        const device = await Device.at(script, script.tokens[seat]);
        sent.push([device.received, await answersTo(script, script.tokens[seat])]);
      }
      expect(sent[1]).toEqual(sent[0]);
    },
  );

  test('secret activity sends the others nothing, and leaves no gap in their numbering', async () => {
    const sent = [];
    for (const whispers of [0, 2]) {
      const script = await frozen(withWhispers(game));
      const tokens = [script.tokens.at(-1), script.hostToken, undefined];
      const devices = [];
      for (const token of tokens) devices.push(await Device.at(script, token));
      for (let move = 0; move < 3; move++) {
        for (let n = 0; n < whispers; n++) {
          await script.post('commands', script.tokens[0], {
            id: `w${move}${n}`,
            decision: 'whisper',
            action: 'whisper',
          });
        }
        await script.step();
      }
      expect((await script.read(script.tokens[0])).view.seat.whispers).toBe(3 * whispers);
      await Promise.all(devices.map((device) => device.caughtUp()));
      sent.push([devices.map(({ received }) => received), await Promise.all(tokens.map((t) => answersTo(script, t)))]);
    }
    expect(sent[1]).toEqual(sent[0]);
  });

  test('the host sees no more than a spectator', async () => {
    const script = await hostedTable(entry);
    await play(script, 2);
    const [host, spectator] = [await script.read(script.hostToken), await script.read()];
    expect(Object.keys(host.view)).toEqual(['public']);
    expect({ ...host, you: null }).toEqual({ ...spectator, you: null });
    expect((await script.get(script.hostToken, '/history')).text).toBe((await script.get(undefined, '/history')).text);
  });

  test('no message holds the seed, a private link or a token’s hash, and no file holds a token', async () => {
    const script = await hostedTable(entry);
    const tokens = [script.hostToken, script.tokens[0], undefined];
    const devices = await Promise.all(tokens.map((token) => Device.at(script, token)));
    await play(script, 3);
    const { json: transfer } = await script.post('transfer', script.tokens[0], null);
    const answers = await Promise.all(tokens.map((token) => answersTo(script, token)));
    const sent = [answers, devices.map(({ received }) => received)].flat(2).join();
    const { secret } = JSON.parse((await stored(script)).match.header);
    const hostTokenHash = hashToken(script.hostToken);
    const links = await Promise.all(
      tokens.slice(0, 2).map(async (token) => (await script.get(token, '/link')).json.key),
    );
    expect(secret).toMatch(/^[0-9a-f]{64}$/);
    for (const hidden of [secret, hostTokenHash, 'okenHash', ...links]) expect(sent).not.toContain(hidden);

    await script.server.stop();
    const { data } = script.server;
    const files = readdirSync(data).map((name) => readFileSync(join(data, name), 'latin1'));
    expect(files.join()).toContain(hostTokenHash);
    const all = [script.hostToken, transfer.token, ...script.tokens];
    expect(all.filter((token) => files.some((file) => file.includes(token)))).toEqual([]);
  });

  test('matches made under a frozen clock differ', async () => {
    const draws = [];
    const setup = (config, context) => {
      draws.push(context.rng('probe').int(2 ** 32));
      return game.setup(config, context);
    };
    const scripts = [];
    for (const _ of [0, 1]) {
      const server = await startServer({ games: [{ ...game, setup }], time: new ManualTime() });
      scripts.push(await openTable(server, entry));
    }
    expect(draws[0]).not.toBe(draws[1]);
    for (const field of ['id', 'code', 'hostToken']) expect(scripts[0][field]).not.toBe(scripts[1][field]);
  });
});

describe('a facilitated hall of Crisis: Unknown, in online rooms', () => {
  const SPY = SEAT.china + SEAT.spy;
  const SCANDAL = [{ type: 'stability', who: '$self', amount: -1 }];

  const fail = (operation, nation) => (hall) =>
    hall.act('operations', { type: 'operate', operation, targets: { nation } }, hall.tokens[SPY]);

  async function bribe(hall) {
    const request = { type: 'operate-text', text: 'Bribe a general', area: 'military', amount: 2 };
    await hall.act('operations', request, hall.tokens[SPY]);
    await hall.act('request', { type: 'grant', effects: SCANDAL, reason: 'He talked' });
  }

  /** All that outsiders are sent while China loses 1 stability by a secret act, talks it over, and has it corrected. */
  async function sentDuring(act, words) {
    const server = await startServer({ seed: 1, time: new ManualTime(), rateLimit: false });
    const odds = { 'operations.sabotage.percent': 0, 'operations.incite.percent': 0 };
    const hall = await Organiser.open(server, { seats: range(28), ...odds });
    const { script } = hall;
    const projector = await hall.appoint('projector', 'Wall');
    await hall.command({ type: 'set-hall', online: true });
    await hall.goTo(1, 'play');
    for (const area of ['military', 'espionage']) {
      await hall.rule({ type: 'adjust', account: { type: 'operations', team: 'china', area }, value: 3 });
    }
    const tokens = [
      undefined,
      projector.token,
      ...[SEAT.spy, SEAT.commander, SEAT.lobbyist].map((seat) => hall.tokens[seat]),
    ];
    const devices = [];
    for (const token of tokens) devices.push(await Device.at(script, token));

    await act(hall);
    for (const text of words) await hall.command({ type: 'chat', text, room: 'team:china' }, hall.tokens[SPY]);
    await hall.command({ type: 'go', room: 'team:china' }, hall.tokens[SEAT.spy]);
    await hall.command({ type: 'chat', text: 'Nothing to see', room: 'team:china' }, hall.tokens[SPY]);
    const { events } = (await script.get(script.hostToken, '/history')).json;
    const entry = events.findLast(({ account }) => account?.field === 'stability');
    expect(entry).toMatchObject({ account: { team: 'china' }, after: entry.before - 1 });
    await hall.rule({ type: 'correct', entry, amount: -2 });

    await Promise.all(devices.map((device) => device.caughtUp()));
    expect(devices.map(({ events }) => events.at(-2).type)).toEqual(tokens.map(() => 'corrected'));
    return [
      devices.map(({ received }) => received),
      await Promise.all(tokens.map((token) => answersTo(script, token))),
    ];
  }

  test('outsiders get the same bytes whichever operation failed, or if a facilitator ruled on one', async () => {
    const sabotage = await sentDuring(fail('sabotage', 'usa'), []);
    expect(await sentDuring(fail('incite', 'eu'), ['They caught him', 'Say nothing'])).toEqual(sabotage);
    expect(await sentDuring(bribe, ['It went wrong'])).toEqual(sabotage);
  });
});
