import { expect, test } from 'vitest';
import { range } from '../../src/engine/lists.ts';
import { partnerships } from '../../src/games/partnerships/game.ts';
import { expireLobbies } from '../../src/match/saves/expiry.ts';
import { fixtures } from '../support/fixtures.ts';
import { Script } from '../support/http.ts';
import { describeWithPostgres, query } from '../support/postgres.ts';
import { startServer } from '../support/server.ts';
import { Device } from '../support/socket.ts';
import { expectRefusal, movesMade, openTable, stored } from '../support/tables.ts';

const eventually = (read) => expect.poll(read, { timeout: 30_000 });

/** The least that makes a game one for a hall: a facilitator's view, and phases to rewind to. */
const facilitated = {
  ...partnerships,
  views: { ...partnerships.views, facilitator: () => ({}) },
  places: () => [{ id: 'a' }, { id: 'b' }],
  hall: { phase: ({ turn }) => `Turn ${turn}` },
};

describeWithPostgres('two nodes', (postgres) => {
  async function twoNodes(options) {
    const databaseUrl = await postgres.database();
    return Promise.all(range(2).map(() => startServer({ databaseUrl, ...options })));
  }

  test.each(fixtures)('seats of $id that are split over them see one order of events', async (entry) => {
    const nodes = await twoNodes();
    const script = await openTable(nodes[0], entry);
    const sides = nodes.map((node) => script.on(node));
    const spectators = await Promise.all(sides.map((side) => Device.at(side)));
    const players = await Promise.all(sides.map((side, seat) => Device.at(side, script.tokens[seat])));
    const acknowledged = new Set();
    for (const round of range(4)) {
      const moves = await sides[round % 2].pending({ most: 6 });
      // Each is sent to both nodes at once, as by a client that gave up on one and tried the other.
      const send = async ({ token, body }) => {
        const answers = await Promise.all(sides.map((side) => side.post('commands', token, body)));
        expect(answers[1].status).toBe(answers[0].status);
        if (answers[0].status === 200) acknowledged.add(body.id);
      };
      await Promise.all(moves.map(send));
    }
    expect(acknowledged.size).toBeGreaterThanOrEqual(4);
    expect(await movesMade(script)).toHaveLength(acknowledged.size);
    const history = async (token) => (await script.get(token, '/history')).json.events;
    for (const [seat, player] of players.entries()) {
      await eventually(() => player.events).toEqual(await history(script.tokens[seat]));
      await eventually(() => spectators[seat].events).toEqual(await history());
    }
    await eventually(() => spectators[1].parts).toEqual(spectators[0].parts);
    expect(nodes.flatMap(({ faults }) => faults)).toEqual([]);
  });

  test('who is here, a request to be let in and a private link hold across them', async () => {
    const nodes = await twoNodes();
    const script = await Script.open(nodes[0], { game: 'partnerships' });
    const other = script.on(nodes[1]);
    const phone = await Device.at(script, script.tokens[0]);
    const { key } = (await script.get(script.tokens[0], '/link')).json;
    const ask = () => other.post('admissions', undefined, { code: script.code, person: phone.parts.you.person });
    await eventually(async () => (await other.read()).presence.online).toEqual([0]);
    expectRefusal(await ask(), 409, 'conflict');
    phone.socket.close();
    await eventually(async () => (await other.read()).presence.online).toEqual([]);

    const { id, token } = (await ask()).json;
    const spare = await Device.at(other, token);
    await script.table(script.hostToken, { type: 'admit', admission: id });
    await eventually(() => spare.parts.you.actors).toEqual([0]);
    await script.openLink(key);
    await spare.closed;
    expect(spare.messages.at(-1).type).toBe('denied');
  });

  test('a read on either shows every move that the other has acknowledged, even when all news is lost', async () => {
    const nodes = await twoNodes();
    for (const { registry } of nodes) registry.platform.store.cluster.announce = () => {};
    const script = await Script.open(nodes[0], { game: 'partnerships' });
    const spectator = await Device.at(script.on(nodes[1]));
    for (const move of range(4)) {
      const [writer, reader] = [script.on(nodes[move % 2]), script.on(nodes[1 - (move % 2)])];
      await writer.step();
      expect((await reader.read()).view).toEqual((await writer.read()).view);
    }
    await script.step();
    await eventually(() => spectator.parts.public).toEqual((await script.read()).view.public);
  });

  test('changes that race are all kept, in one order', async () => {
    const nodes = await twoNodes();
    const script = await Script.open(nodes[0], { game: 'partnerships', start: false });
    const lines = range(40).map(String);
    const say = (text) => script.on(nodes[text % 2]).table(script.hostToken, { type: 'chat', text });
    expect((await Promise.all(lines.map(say))).filter(({ status }) => status !== 200)).toEqual([]);
    const [one, other] = await Promise.all(nodes.map((node) => script.on(node).get(undefined, '/history')));
    expect(other.text).toBe(one.text);
    expect(one.json.chat.map(({ text }) => text).sort()).toEqual(lines.toSorted());
  });

  test('presence is shared, and a token revoked on one is cut off on the other', async () => {
    const nodes = await twoNodes();
    const script = await Script.open(nodes[0], { game: 'partnerships', start: false });
    const here = await Device.at(script, script.tokens[0]);
    const [there] = await Promise.all(
      [script.tokens[1], undefined].map((token) => Device.at(script.on(nodes[1]), token)),
    );
    for (const device of [here, there]) {
      await eventually(() => device.parts.presence).toMatchObject({ online: [0, 1], spectators: 1 });
    }
    await script.table(script.hostToken, { type: 'vacate', seat: 1 });
    await there.closed;
    expect(there.messages.at(-1).type).toBe('denied');
    await eventually(() => here.parts.presence.online).toEqual([0]);
  });

  test('only one of them plays the bots, and opening a match on the other leaves its clocks alone', async () => {
    const databaseUrl = await postgres.database();
    const consulted = new Set();
    const node = (name) => {
      const choose = (...args) => consulted.add(name) && partnerships.bots.standard.choose(...args);
      return startServer({ databaseUrl, speed: 50, games: [{ ...partnerships, bots: { standard: { choose } } }] });
    };
    const [first, second] = [await node('first'), await node('second')];
    const script = await Script.open(first, {
      game: 'partnerships',
      seats: [0],
      options: { pace: 'normal', turnSeconds: 600 },
    });
    const { clocks } = await script.read();
    expect((await script.on(second).read()).clocks).toEqual(clocks);
    await script.on(second).finish();
    expect([...consulted]).toEqual(['first']);
  });

  test('during an upgrade, the newer takes a match over and the older refuses it by name', async () => {
    const databaseUrl = await postgres.database();
    const next = {
      ...partnerships,
      migrations: [{ state: (state) => ({ lifts: (state.lifts ?? 0) + 1, ...state }) }],
      views: { ...partnerships.views, public: ({ lifts, turn }) => ({ lifts, turn }) },
    };
    const [older, newer] = [await startServer({ databaseUrl }), await startServer({ databaseUrl, games: [next] })];
    const script = await Script.open(older, { game: 'partnerships' });
    await script.on(newer).read();
    await script.step();
    expect((await script.on(newer).read()).view.public).toEqual({
      lifts: 1,
      turn: (await script.read()).view.public.turn,
    });
    await script.on(newer).step();
    expectRefusal(await script.get(), 409, 'unsupported');
  });

  test('an old lobby expires, unless it is open on the other or a newer Brink made it', async () => {
    const [{ registry, databaseUrl }, other] = await twoNodes();
    const [, open, newer] = await Promise.all(range(3).map(() => registry.create({ game: 'partnerships' })));
    await other.registry.get(open.id);
    await query(databaseUrl, `update matches set format = format + 1 where id = '${newer.id}'`);
    await expireLobbies(registry.platform.store, Date.now() + 8 * 24 * 3600 * 1000, () => false);
    expect((await registry.platform.store.ids()).sort()).toEqual([open.id, newer.id].sort());
  });

  async function hall() {
    const nodes = await twoNodes({ games: [facilitated] });
    const options = { pace: 'normal', facilitator: 'human', turnSeconds: 600 };
    const script = await Script.open(nodes[0], { game: 'partnerships', options });
    const sides = nodes.map((node) => script.on(node));
    return { nodes, script, sides, paused: async () => (await sides[1].read()).paused };
  }

  test('a hall pauses when its last console on any node drops, and not before', async () => {
    const { script, sides, paused } = await hall();
    const { token } = (await script.post('staff', script.hostToken, { kind: 'projector', name: 'Wall' })).json;
    const [host, projector] = [await Device.at(sides[0], script.hostToken), await Device.at(sides[1], token)];
    const staffSeenBy = async (side) => (await side.read()).presence.staff;
    for (const side of sides) await eventually(() => staffSeenBy(side)).toHaveLength(2);
    host.socket.close();
    for (const side of sides) await eventually(() => staffSeenBy(side)).toHaveLength(1);
    expect((await stored(script)).entries.filter(({ input }) => input.includes('"pause"'))).toEqual([]);
    projector.socket.close();
    await eventually(paused).toBe('unwatched');
  });

  test('a hall pauses when the node with its only console stops, even if no other had it open', async () => {
    const { nodes, script, paused } = await hall();
    await Device.at(script, script.hostToken);
    await nodes[0].stop();
    await eventually(() => nodes[1].registry.size).toBe(1);
    await eventually(paused).toMatch(/unwatched|restart/);
  });

  test('a rewind on one, to a phase that the other began, starts every screen afresh', async () => {
    const { script, sides } = await hall();
    const player = await Device.at(script, script.tokens[0]);
    while ((await script.read()).view.public.turn < 2) await script.step();
    const { public: then } = (await script.read()).view;
    const { events } = (await script.get(script.tokens[0], '/history')).json;
    while ((await script.read()).view.public.turn < 4) await script.step();
    const [stale] = await script.pending();

    const { checkpoints } = (await sides[1].read(script.hostToken)).oversight;
    await sides[1].table(script.hostToken, { type: 'rewind', checkpoint: checkpoints[1].id, reason: 'A misdeal' });
    await eventually(() => [player.parts.public, player.events]).toEqual([then, events]);
    expectRefusal(await script.post('commands', stale.token, stale.body), 409, 'stale');
    expect(await script.step()).toBeDefined();
  });
});
