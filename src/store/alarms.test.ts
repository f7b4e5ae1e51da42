import { expect, onTestFinished, test } from 'vitest';
import { openStore } from '../../test/support/server.ts';
import { describeEachStorage } from '../../test/support/storage.ts';

const entry = (seq) => ({
  seq,
  version: 1,
  at: 0,
  command: null,
  input: '{}',
  told: '{}',
  patch: '[]',
  checksum: null,
});
const T = Date.UTC(2030, 0, 1);

describeEachStorage((newStorage) => {
  async function newStore() {
    const store = await openStore(await newStorage());
    onTestFinished(() => store.close());
    return store;
  }

  test('a write sets an alarm to ring at once, and only someone who has seen that write can put it off', async () => {
    const store = await newStore();
    await store.append('live', [entry(1)]);
    expect(await store.alarmsBy(T)).toBeUndefined();
    for (const seq of [1, 2]) await store.append('a', [entry(seq)], [], { wakes: true });
    await store.setAlarm('a', { seq: 1, at: T + 5 });
    expect(await store.alarmsBy(T)).toEqual([{ id: 'a', seq: 2 }]);
    await store.setAlarm('a', { seq: 2, at: T + 5 });
    expect([await store.alarmsBy(T + 4), await store.alarmsBy(T + 5)]).toEqual([[], [{ id: 'a', seq: 2 }]]);
    await store.setAlarm('a', { seq: 2, at: null });
    expect(await store.alarmsBy(T + 5)).toBeUndefined();
  });

  test('notes that a server is running join into spans, with a gap for each silence', async () => {
    const store = await newStore();
    for (const at of [0, 10, 20, 50, 60]) await store.noteUptime(T + at, 10);
    const spans = [
      { from: T, to: T + 20 },
      { from: T + 50, to: T + 60 },
    ];
    expect([await store.uptimeSince(T), await store.uptimeSince(T + 21)]).toEqual([spans, spans.slice(1)]);
  });
});
