import { expect, test } from 'vitest';
import { range } from '../../src/engine/lists.ts';
import { seededRng } from '../../src/engine/rng.ts';
import { partnerships } from '../../src/games/partnerships/game.ts';
import { serve } from '../support/cli.ts';
import { fixtures } from '../support/fixtures.ts';
import { Script } from '../support/http.ts';
import { Load } from '../support/load.ts';
import { sample } from '../support/sample.ts';
import { startServer } from '../support/server.ts';
import { Device } from '../support/socket.ts';
import { describeEachStorage, flagsFor } from '../support/storage.ts';
import { expectRefusal, movesMade, openTable, restart } from '../support/tables.ts';

describeEachStorage((newStorage) => {
  test('no acknowledged move is lost or doubled when the server is killed at random moments, or stopped', async () => {
    const storage = await newStorage();
    const start = () => serve([...flagsFor(storage), '--no-rate-limit']);
    const rng = seededRng(1);
    let server = await start();
    const load = new Load(() => server);
    for (const signal of [...range(sample(1, 4)).map(() => 'SIGKILL'), 'SIGTERM']) {
      await load.more(1 + rng.int(60));
      const { status, stderr } = await server.kill(signal);
      expect([status, stderr]).toEqual([signal === 'SIGTERM' ? 0 : null, '']);
      server = await start();
    }
    await load.more(20);
    await load.stop();

    // The last kill comes on the heels of an acknowledgement in every game.
    const scripts = await Promise.all(fixtures.map((entry) => openTable(server, entry)));
    const moves = await Promise.all(scripts.map(async (script) => (await script.pending({ most: 1 }))[0]));
    const answers = await Promise.all(moves.map(({ token, body }, n) => scripts[n].post('commands', token, body)));
    await server.kill('SIGKILL');
    expect(answers.map(({ status }) => status)).toEqual(moves.map(() => 200));
    for (const [n, { id }] of scripts.entries()) load.acknowledged.set(id, [moves[n].body.id]);
    await load.expectStoredIn(storage);
  });

  test('a server that is stopping answers what it has begun, refuses the rest, and says goodbye', async () => {
    const server = await startServer(await newStorage());
    const open = () => Script.open(server, { game: 'partnerships' });
    const [first, second] = [await open(), await open()];
    const [[overHttp], [overSocket]] = [await first.pending(), await second.pending()];
    const device = await Device.at(second, overSocket.token);
    const { store } = server.registry.platform;
    const held = [];
    store.append = (...args) =>
      new Promise((go) => held.push(go)).then(() => Object.getPrototypeOf(store).append.apply(store, args));
    const answers = Promise.all([first.post('commands', overHttp.token, overHttp.body), device.move(overSocket.body)]);
    await expect.poll(() => held.length, { timeout: 30_000 }).toBe(2);

    const stopped = server.stop();
    await expect.poll(async () => (await fetch(`${server.url}/healthz`)).status).toBe(503);
    expectRefusal(await first.get(first.hostToken), 503, 'unavailable');
    expect((await device.table({ type: 'chat', text: 'Wait' })).error.code).toBe('unavailable');
    for (const go of held) go();
    expect(await answers).toMatchObject([{ status: 200 }, { type: 'ack' }]);
    expect(await device.closed).toBe(1001);
    await stopped;
    await restart(first);
    for (const { id } of [first, second]) expect(await movesMade({ ...first, id })).toHaveLength(1);
  });

  test('a write that seems to fail but was committed is found, and is not made twice', async () => {
    const script = await Script.open(await startServer(await newStorage()), { game: 'partnerships' });
    const [{ token, body }] = await script.pending();
    const { store } = script.server.registry.platform;
    store.append = async (...args) => {
      delete store.append;
      await store.append(...args);
      throw new Error('The connection broke during the commit');
    };
    expect((await script.post('commands', token, body)).status).toBe(500);
    expect((await script.post('commands', token, body)).status).toBe(200);
    expect(await movesMade(script)).toHaveLength(1);
    expect((await script.finish()).status).toBe('finished');
  });
});

test('a client that never reads is dropped before it costs much memory, and its table plays on', async () => {
  // Each move leaves its decision open, and changes a megabyte of what seat 0 sees.
  const apply = (state) => Object.assign(state, { moves: (state.moves ?? 0) + 1 });
  const seat = ({ moves = 0 }, own) => ({ bulk: own === 0 && `${moves % 10}`.repeat(1e6) });
  const games = [{ ...partnerships, apply, views: { ...partnerships.views, seat } }];
  const script = await Script.open(await startServer({ games }), { game: 'partnerships' });
  const [{ token, body }] = await script.pending();
  const [deaf, partner] = [await Device.at(script, token), await Device.at(script, script.tokens[1])];
  deaf.socket.pause();
  for (let id = 0; (await partner.caughtUp()).parts.presence.online.includes(0); id++) {
    expect(id).toBeLessThan(40);
    expect((await script.post('commands', token, { ...body, id })).status).toBe(200);
  }
  expect(await script.step()).toBeDefined();
});
