import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { randomBot } from '../../src/bots/random.ts';
import { range } from '../../src/engine/lists.ts';
import { partnerships } from '../../src/games/partnerships/game.ts';
import { credentialsOf } from '../../src/match/access.ts';
import { fixtures } from '../support/fixtures.ts';
import { sample } from '../support/sample.ts';
import { startServer } from '../support/server.ts';
import { Device } from '../support/socket.ts';
import { openTable } from '../support/tables.ts';
import { ManualTime } from '../support/time.ts';

const AT_ONCE = 250;
const MATCHES = sample(3000, 10_000);

setFlagsFromString('--expose-gc');
const collect = runInNewContext('gc');

/** Partnerships between random bots, lost after one turn. What is left behind does not depend on the length of a game. */
const brief = {
  ...partnerships,
  bots: { standard: randomBot(partnerships) },
  decisions: (state, content) => (state.turn > 1 ? [] : partnerships.decisions(state, content)),
  outcome: ({ turn }) => (turn > 1 ? { shares: [0, 0], rounds: 1, ending: 'time' } : undefined),
};

test(`after ${MATCHES} matches the heap is back at its baseline`, { timeout: 300_000 }, async () => {
  const time = new ManualTime();
  const { registry, faults } = await startServer({ time, games: [brief] });
  async function playOne() {
    const { id, hostToken } = await registry.create({ game: 'partnerships', options: { pace: 'instant' } });
    const [table, host] = [await registry.get(id), credentialsOf([hostToken])];
    let watch = { stop() {} };
    const finished = new Promise((resolve) => {
      watch = table.watch(host, { send: (update) => update.includes('"finished"') && resolve() });
    });
    await Promise.all([table.command(host, { command: { type: 'start' } }), finished]);
    watch.stop();
  }
  async function heapAfter(matches) {
    for (const _ of range(matches / AT_ONCE)) await Promise.all(range(AT_ONCE).map(playOne));
    await new Promise(setImmediate);
    expect(registry.size).toBe(matches);
    await time.advance(120_000);
    expect(registry.size).toBe(0);
    collect();
    return process.memoryUsage().heapUsed;
  }
  const baseline = await heapAfter(500);
  // A match in memory takes over 10 kB, so this is less than keeping one in fifty of 10,000.
  expect((await heapAfter(MATCHES)) - baseline).toBeLessThan(sample(1.5e6, 2e6));
  expect(faults).toEqual([]);
});

test.each(fixtures)('nothing keeps a match of $id in memory once its sockets have closed', async (entry) => {
  const time = new ManualTime();
  const script = await openTable(await startServer({ time }), entry);
  const [{ token, body }] = await script.pending({ most: 1 });
  const device = await Device.at(script, token);
  expect((await device.move(body)).type).toBe('ack');
  const table = await script.server.registry.get(script.id).then((open) => new WeakRef(open));
  device.socket.close();
  await expect.poll(async () => (await script.read()).presence.online).toEqual([]);
  await time.advance(120_000);
  collect();
  expect(table.deref()).toBeUndefined();
});
