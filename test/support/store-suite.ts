import { expect, onTestFinished, test } from 'vitest';
import { range } from '../../src/engine/lists.ts';
import { Conflict, Deleted } from '../../src/store/store.ts';

const CREATED = Date.UTC(2030, 0, 1);

const match = (id, code = id.toUpperCase()) => ({
  id,
  code,
  game: 'g',
  format: 1,
  created: CREATED,
  header: '{"b":1,"a":"Łódź 🎲"}',
  checksum: 'm',
});
const snapshot = (seq) => ({ seq, version: 1, record: `{"at":${seq}}`, checksum: null });
export const entry = (seq, command = null) => ({
  seq,
  version: 1,
  at: CREATED + seq,
  command,
  input: '{}',
  told: '{}',
  patch: '{}',
  checksum: `e${seq}`,
});
export const lobby = (id, code) => ({ match: match(id, code), entries: [], snapshots: [snapshot(0)], head: 0 });

/** What every store promises. `newStorage` makes an empty place for one, and `open` opens a store there. */
export function testStore(newStorage, open) {
  async function storeWith(ids, storage) {
    const store = await open(storage);
    onTestFinished(() => store.close());
    for (const id of ids) await store.create(lobby(id));
    return store;
  }

  test('a match comes back exactly as it was written', async () => {
    const store = await storeWith(['a', 'b'], await newStorage());
    const entries = [entry(1, '1:x'), entry(2), entry(3)];
    await store.append('a', entries.slice(0, 2), [snapshot(1), snapshot(2)]);
    await store.append('a', entries.slice(2));
    const whole = { match: match('a'), entries, snapshots: range(3).map(snapshot), head: 3 };
    expect([await store.whole('a'), await store.salvage('a')]).toEqual([whole, whole]);
    expect(await store.load('a')).toEqual({ ...whole, snapshots: [snapshot(2)] });
    expect([await store.entriesAfter('a', 2), await store.entriesAfter('a', 3)]).toEqual([[entry(3)], []]);
    expect([await store.outline('a'), await store.entriesBetween('a', 1, 2), await store.snapshot('a', 1)]).toEqual([
      { match: match('a'), snapshots: range(3).map((seq) => ({ seq, version: 1 })) },
      [entry(2)],
      snapshot(1),
    ]);
    expect([await store.idForCode('B'), (await store.ids()).sort()]).toEqual(['b', ['a', 'b']]);
    expect([await store.idForCode('C'), await store.load('c'), await store.whole('c')]).toEqual(
      Array(3).fill(undefined),
    );
  });

  test('a code is given to one match only', async () => {
    const store = await storeWith([], await newStorage());
    const created = await Promise.all([store.create(lobby('a', 'X')), store.create(lobby('b', 'X'))]);
    expect(created.sort()).toEqual([false, true]);
    expect(await store.ids()).toHaveLength(1);
  });

  test('an append that clashes writes nothing, and does not fail those that arrived with it', async () => {
    const ids = ['a', 'b', 'c', 'd', 'e'];
    const store = await storeWith(ids, await newStorage());
    await store.append('c', [entry(1)]);
    const append = (id) =>
      id === 'c'
        ? expect(store.append(id, [entry(1), entry(2)], [snapshot(2)])).rejects.toThrow(Conflict)
        : store.append(id, [entry(1)]);
    await Promise.all(ids.map(append));
    for (const id of ids) expect(await store.whole(id)).toEqual({ ...lobby(id), entries: [entry(1)], head: 1 });
  });

  test('closing waits for writes under way, however many', async () => {
    const storage = await newStorage();
    const store = await storeWith(['a'], storage);
    const entries = range(10_000).map((n) => entry(n + 1));
    await Promise.all([store.append('a', entries), store.close()]);
    expect((await (await storeWith([], storage)).whole('a')).entries).toEqual(entries);
  });

  test('a match is removed, or replaced, whole', async () => {
    const store = await storeWith(['a', 'b', 'c'], await newStorage());
    for (const id of ['a', 'b']) await store.append(id, [entry(1)], [snapshot(1)]);
    await store.remove('a');
    await store.remove('b', lobby('b'));
    await expect(store.remove('c', lobby('c', 'B'))).rejects.toThrow(Conflict);
    expect([await store.load('a'), await store.entriesAfter('a', 0)]).toEqual([undefined, []]);
    expect([await store.whole('b'), await store.whole('c')]).toEqual([lobby('b'), lobby('c')]);
  });

  test('idle lobbies are found by when they were last touched', async () => {
    const store = await storeWith(['a', 'b', 'c'], await newStorage());
    await store.setIdleSince('a', CREATED + 1);
    await store.setIdleSince('b', null);
    const idle = (time) => store.lobbiesIdleSince(time, 10);
    expect([await idle(CREATED - 1), await idle(CREATED), await idle(CREATED + 1)]).toEqual([[], ['c'], ['c', 'a']]);
  });

  test('a match that is deleted takes no more entries, until it is made again', async () => {
    const store = await storeWith(['a', 'b'], await newStorage());
    await store.erase(['a']);
    await expect(store.append('a', [entry(1)])).rejects.toThrow(Deleted);
    await expect(store.entriesAfter('a', 0)).rejects.toThrow(Deleted);
    expect([await store.ids(), await store.deletedAmong(['a', 'b'])]).toEqual([['b'], ['a']]);
    await store.create(lobby('a'));
    await store.append('a', [entry(1)]);
    expect([(await store.whole('a')).entries, await store.deletedAmong(['a'])]).toEqual([[entry(1)], []]);
  });

  test('a write sets an alarm to ring at once, and only someone who has seen that write can put it off', async () => {
    const store = await storeWith([], await newStorage());
    await store.append('live', [entry(1)]);
    expect(await store.alarmsBy(CREATED)).toBeUndefined();
    for (const seq of [1, 2]) await store.append('a', [entry(seq)], [], { wakes: true });
    await store.setAlarm('a', { seq: 1, at: CREATED + 5 });
    expect(await store.alarmsBy(CREATED)).toEqual([{ id: 'a', seq: 2 }]);
    await store.setAlarm('a', { seq: 2, at: CREATED + 5 });
    expect([await store.alarmsBy(CREATED + 4), await store.alarmsBy(CREATED + 5)]).toEqual([[], [{ id: 'a', seq: 2 }]]);
    await store.setAlarm('a', { seq: 2, at: null });
    expect(await store.alarmsBy(CREATED + 5)).toBeUndefined();
  });

  test('notes that a server is running join into spans, with a gap for each silence', async () => {
    const store = await storeWith([], await newStorage());
    for (const at of [0, 10, 20, 50, 60]) await store.noteUptime(CREATED + at, 10);
    const spans = [
      { from: CREATED, to: CREATED + 20 },
      { from: CREATED + 50, to: CREATED + 60 },
    ];
    expect([await store.uptimeSince(CREATED), await store.uptimeSince(CREATED + 21)]).toEqual([spans, spans.slice(1)]);
  });
}
