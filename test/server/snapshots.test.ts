import { expect, test } from 'vitest';
import { range } from '../../src/engine/lists.ts';
import { fixtures } from '../support/fixtures.ts';
import { hostedTable, restart, stored } from '../support/tables.ts';

test('a snapshot waits for 200 entries, and for patches as long as the last one, even across a restart', async () => {
  const script = await hostedTable(fixtures.find(({ id }) => id === 'partnerships'));
  let changes = 0;
  /** Makes so many entries together, each with a patch of about this length. Gives the number of snapshots. */
  const write = async (entries, length) => {
    const { writer } = (await script.server.registry.get(script.id)).runner;
    const change = (tx) => {
      const record = tx.edit({ type: 'test' });
      record.play.state = { ...record.play.state, [`pad${length}`]: String(changes++).padEnd(length) };
    };
    await Promise.all(range(entries).map(() => writer.run({ change })));
    return (await stored(script)).snapshots.length;
  };
  expect([await write(1, 100_000), await write(200, 1)]).toEqual([1, 2]);
  expect([await write(400, 1), await write(6, 10_000)]).toEqual([2, 2]);
  await restart(script);
  expect([await write(1, 10_000), await write(4, 10_000)]).toEqual([2, 3]);
});
