import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { describe, expect, onTestFinished, test } from 'vitest';
import { describeWithPostgres, freePort, query } from '../../test/support/postgres.ts';
import { openStore, tempFolder } from '../../test/support/server.ts';
import { describeEachStorage } from '../../test/support/storage.ts';
import { entry, lobby, testStore } from '../../test/support/store-suite.ts';
import { range } from '../engine/lists.ts';
import { LEASE_MS } from './cluster.ts';
import { openPostgres } from './postgres.ts';
import { openSqlite } from './sqlite.ts';

const FROM_THE_FUTURE = "insert into kysely_migration values ('999-future', '2999-01-01')";

async function storeWith(ids, storage) {
  const store = await openStore(storage);
  onTestFinished(() => store.close());
  for (const id of ids) await store.create(lobby(id));
  return store;
}

describeEachStorage((newStorage) => testStore(newStorage, openStore));

describe('a data folder', () => {
  test('is refused while another server has it, but may be visited', async () => {
    const data = tempFolder();
    await storeWith(['a'], { data });
    await expect(openSqlite(data)).rejects.toThrow('another Brink is using it');
    const visitor = await openSqlite(data, { visiting: true });
    expect(await visitor.ids()).toEqual(['a']);
    await visitor.close();
  });

  test('is refused when a newer version wrote it, or it holds something else', async () => {
    const [newer, other] = [tempFolder(), tempFolder()];
    await (await openSqlite(newer)).close();
    const database = new DatabaseSync(join(newer, 'brink.sqlite'));
    database.exec(FROM_THE_FUTURE);
    database.close();
    writeFileSync(join(other, 'brink.sqlite'), 'a shopping list, and not a short one either');
    await expect(openSqlite(newer)).rejects.toThrow('written by a newer version of Brink');
    await expect(openSqlite(other)).rejects.toThrow(/^Cannot use the data folder .*not a database/);
  });
});

describeWithPostgres('a cluster', (postgres) => {
  async function nodes() {
    const databaseUrl = await postgres.database();
    const stores = await Promise.all(range(2).map(() => storeWith([], { databaseUrl })));
    const age = (table) => query(databaseUrl, `update ${table} set renewed = renewed - ${LEASE_MS + 1}`);
    return { stores, age, clusters: stores.map(({ cluster }) => cluster) };
  }

  test('gives each lease to one node, until that node lets it lapse or gives it up', async () => {
    const { clusters, age } = await nodes();
    const [one, other] = clusters;
    const ids = range(50).map(String);
    const held = await Promise.all([one.lease(ids), other.lease(ids.toReversed())]);
    expect(held.flatMap((leases) => [...leases.keys()]).sort()).toEqual(ids.toSorted());
    for (const cluster of clusters) await Promise.all(ids.map((id) => cluster.release(id)));

    expect((await one.lease(['a'])).get('a')).toEqual({ unattendedMs: null, inherited: false });
    await other.release('a');
    expect([(await other.lease(['a'])).size, await other.isLeased('a'), await other.orphans()]).toEqual([0, true, []]);
    await age('leases');
    expect([await other.isLeased('a'), await other.orphans()]).toEqual([false, ['a']]);
    const lease = (await other.lease(['a'])).get('a');
    expect([lease.inherited, lease.unattendedMs > LEASE_MS]).toEqual([true, true]);
    await other.close();
    expect((await one.lease(['a'])).get('a').inherited).toBe(true);
  });

  test('tells each node who is connected to the others, until they leave or their node falls silent', async () => {
    const { clusters, age } = await nodes();
    const [one, other] = clusters;
    await one.setPresence(new Map(Object.entries({ a: 'Ada', b: 'Bo' })));
    await one.setPresence(new Map([['b', null]]));
    expect(await other.presenceElsewhere(['a', 'b'])).toEqual(new Map([['a', ['Ada']]]));
    expect((await one.presenceElsewhere(['a'])).size).toBe(0);
    await age('presence');
    expect((await other.presenceElsewhere(['a'])).size).toBe(0);
  });

  test('carries news of more matches than one notification holds', async () => {
    const { stores, clusters } = await nodes();
    const heard = [[], []];
    for (const node of range(2)) await clusters[node].listen((_topic, ids) => heard[node].push(...ids));
    const ids = range(1000).map((n) => String(n).padStart(20, '0'));
    await Promise.all(ids.map((id) => stores[0].append(id, [entry(1)])));
    await expect.poll(() => heard[1].toSorted(), { timeout: 30_000 }).toEqual(ids);
    expect(heard[0]).toEqual([]);
    expect(await clusters[1].heads([ids[0], 'none'])).toEqual(
      new Map([
        [ids[0], 1],
        ['none', 0],
      ]),
    );
  });

  test('keeps to its own schema, beside another', async () => {
    const url = await postgres.database();
    await query(url, 'create schema other');
    await storeWith(['a'], { databaseUrl: url });
    const other = await storeWith(['b'], { databaseUrl: `${url}?options=-c search_path=other` });
    expect(await other.ids()).toEqual(['b']);
  });

  test('is refused in one line, with no password, when it is unfit, empty for a backup, newer or not there', async () => {
    await expect(openPostgres(await postgres.database('encoding LATIN1 template template0'))).rejects.toThrow('UTF8');
    const url = await postgres.database();
    await expect(openPostgres(url, { existing: true })).rejects.toThrow('no matches are kept in it');
    await (await openPostgres(url)).close();
    await query(url, FROM_THE_FUTURE);
    await expect(openPostgres(url)).rejects.toThrow('written by a newer version of Brink');
    const port = await freePort();
    await expect(openPostgres(`postgres://brink:hunter2@127.0.0.1:${port}/none`)).rejects.toThrow(
      `Cannot use the database: connect ECONNREFUSED 127.0.0.1:${port}. Check --database-url or DATABASE_URL.`,
    );
  });
});
