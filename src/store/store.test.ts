import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { expect, onTestFinished, test } from 'vitest';
import { tempFolder } from '../../test/support/server.ts';
import { range } from '../engine/lists.ts';
import { openSqlite } from './sqlite.ts';

const CREATED = Date.UTC(2030, 0, 1);
const match = (id, code = id.toUpperCase()) => ({
  id,
  code,
  game: 'g',
  format: 1,
  created: CREATED,
  header: '{"b":1,"a":"Łódź 🎲"}',
});
const snapshot = (seq) => ({ seq, version: 1, record: `{"at":${seq}}` });
const entry = (seq, command = null) => ({
  seq,
  version: 1,
  at: CREATED + seq,
  command,
  input: '{}',
  told: '{}',
  patch: '{}',
});

async function storeWith(ids, folder = tempFolder()) {
  const store = await openSqlite(folder);
  onTestFinished(() => store.close());
  for (const id of ids) await store.create(match(id), snapshot(0));
  return store;
}

test('a match comes back exactly as it was written, with its latest snapshot', async () => {
  const store = await storeWith(['a', 'b']);
  await store.append('a', [entry(1, '1:x'), entry(2)], snapshot(2));
  await store.append('a', [entry(3)]);
  expect(await store.load('a')).toEqual({
    match: match('a'),
    snapshot: snapshot(2),
    entries: [entry(1, '1:x'), entry(2), entry(3)],
  });
  expect([await store.idForCode('B'), await store.idForCode('C'), await store.load('c')]).toEqual([
    'b',
    undefined,
    undefined,
  ]);
});

test('a code is given to one match only', async () => {
  const store = await storeWith(['a']);
  expect(await store.create(match('b', 'A'), snapshot(0))).toBe(false);
  expect(await store.load('b')).toBeUndefined();
});

test('an append that clashes writes nothing, and does not fail those that arrived with it', async () => {
  const store = await storeWith(['a', 'b']);
  await store.append('a', [entry(1)]);
  const clash = store.append('a', [entry(1), entry(2)], snapshot(2));
  await Promise.all([expect(clash).rejects.toThrow(), store.append('b', [entry(1)])]);
  for (const id of ['a', 'b'])
    expect(await store.load(id)).toMatchObject({ snapshot: snapshot(0), entries: [entry(1)] });
});

test('closing waits for writes under way, however many', async () => {
  const folder = tempFolder();
  const store = await storeWith(['a'], folder);
  const entries = range(5000).map((n) => entry(n + 1));
  await Promise.all([store.append('a', entries), store.close()]);
  expect((await (await storeWith([], folder)).load('a')).entries).toEqual(entries);
});

test('a data folder is refused while another server has it', async () => {
  const folder = tempFolder();
  await storeWith([], folder);
  await expect(openSqlite(folder)).rejects.toThrow('another Brink is using it');
});

test('so is one that a newer version wrote, or that holds something else', async () => {
  const [newer, other] = [tempFolder(), tempFolder()];
  await (await openSqlite(newer)).close();
  const database = new DatabaseSync(join(newer, 'brink.sqlite'));
  database.exec("INSERT INTO kysely_migration VALUES ('999-future', '2999-01-01')");
  database.close();
  writeFileSync(join(other, 'brink.sqlite'), 'a shopping list, and not a short one either');
  await expect(openSqlite(newer)).rejects.toThrow('written by a newer version of Brink');
  await expect(openSqlite(other)).rejects.toThrow(/^Cannot use the data folder .*not a database/);
});
