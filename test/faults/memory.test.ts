import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { randomBot } from '../../src/bots/random.ts';
import { range } from '../../src/engine/lists.ts';
import { partnerships } from '../../src/games/partnerships/game.ts';
import { credentialsOf } from '../../src/match/access.ts';
import { startServer } from '../support/server.ts';
import { ManualTime } from '../support/time.ts';

const AT_ONCE = 250;

setFlagsFromString('--expose-gc');
const collect = runInNewContext('gc');

test('after 10,000 matches the heap is back at its baseline', { timeout: 600_000 }, async () => {
  const time = new ManualTime();
  const { venue, faults } = await startServer({
    time,
    games: [{ ...partnerships, bots: { standard: randomBot(partnerships) } }],
  });
  async function playOne() {
    const { id, hostToken } = await venue.create({ game: 'partnerships', options: { pace: 'instant' } });
    const [table, host] = [await venue.table(id), credentialsOf([hostToken])];
    let leave = () => {};
    const finished = new Promise((resolve) => {
      leave = table.watch(host, { send: (update) => update.includes('"finished"') && resolve() });
    });
    await Promise.all([table.command(host, { command: { type: 'start' } }), finished]);
    leave();
  }
  async function heapAfter(matches) {
    for (const _ of range(matches / AT_ONCE)) await Promise.all(range(AT_ONCE).map(playOne));
    await new Promise(setImmediate);
    expect(venue.size).toBe(matches);
    await time.advance(120_000);
    expect(venue.size).toBe(0);
    collect();
    return process.memoryUsage().heapUsed;
  }
  const baseline = await heapAfter(500);
  // A match in memory takes over 10 kB, so this is less than keeping one in fifty.
  expect((await heapAfter(10_000)) - baseline).toBeLessThan(2e6);
  expect(faults).toEqual([]);
});
