import { missingEntry } from '../store/damage.ts';
import {
  type Alarm,
  Conflict,
  Deleted,
  type EntryRow,
  type Extras,
  type Outline,
  type Running,
  type SavedMatch,
  type SnapshotRow,
  type Span,
  type Store,
  type WholeMatch,
} from '../store/store.ts';
import { Database, type Head, type Reading, rowsOf, type Writing } from './database.ts';

const NO_HEAD: Head = { seq: 0, copy: 0 };

/** The store in a browser. All of a site's tabs share it, and as among nodes, whoever writes an entry second loses. */
export class BrowserStore implements Store {
  readonly cluster = undefined;
  readonly channels = undefined;
  readonly isShared = true;
  readonly #db: Database;
  readonly #onWritten: (id: string) => void;
  /** Which copy of each match was loaded here. */
  readonly #copies = new Map<string, number>();

  constructor(name: string, onWritten: (id: string) => void = () => undefined) {
    this.#db = new Database(name);
    this.#onWritten = onWritten;
  }

  create(whole: WholeMatch, extras?: Extras): Promise<boolean> {
    const { id, code } = whole.match;
    return this.#write([id], async (tx) => {
      const matches = tx.objectStore('matches');
      if ((await matches.getKey(id)) ?? (await matches.index('code').getKey(code))) return false;
      await insert(tx, whole, extras);
      return true;
    });
  }

  append(
    id: string,
    entries: readonly EntryRow[],
    snapshots: readonly SnapshotRow[] = [],
    extras: Extras = {},
  ): Promise<void> {
    return this.#write([id], async (tx) => {
      const head = await this.#ownHead(tx, id);
      if (entries[0] && entries[0].seq !== head.seq + 1) throw new Conflict(new Error('another tab wrote first'));
      const row = extras.format && (await tx.objectStore('matches').get(id));
      if (row) await tx.objectStore('matches').put({ ...row, match: { ...row.match, format: Number(extras.format) } });
      await addRows(tx, id, head, { entries, snapshots }, extras);
    });
  }

  load(id: string): Promise<SavedMatch | undefined> {
    return this.#db.read(async (tx) => {
      const latest = await tx.objectStore('snapshots').openCursor(rowsOf(id), 'prev');
      const saved = await withSnapshots(tx, id, latest ? [latest.value] : []);
      this.#copies.set(id, (await headOf(tx, id)).copy);
      return saved && { ...saved, running: await tx.objectStore('running').get(id) };
    });
  }

  async noteRunning(id: string, running: Running): Promise<void> {
    await this.#db.write(async (tx) => this.#ownHead(tx, id).then(() => tx.objectStore('running').put(running, id)));
  }

  lastRunning(id: string): Promise<Running | undefined> {
    return this.#db.read((tx) => tx.objectStore('running').get(id));
  }

  entriesAfter(id: string, seq: number): Promise<EntryRow[]> {
    return this.#db.read(async (tx) => {
      const head = await this.#ownHead(tx, id);
      const entries = head.seq > seq ? await tx.objectStore('journal').getAll(rowsOf(id, seq)) : [];
      const last = entries.at(-1)?.seq ?? seq;
      if (head.seq > last) throw missingEntry(id, last + 1);
      return entries;
    });
  }

  outline(id: string): Promise<Outline | undefined> {
    return this.#db.read(async (tx) => {
      const row = await tx.objectStore('matches').get(id);
      const snapshots = await tx.objectStore('snapshots').getAll(rowsOf(id));
      return row && { match: row.match, snapshots: snapshots.map(({ seq, version }) => ({ seq, version })) };
    });
  }

  entriesBetween(id: string, after: number, last: number): Promise<EntryRow[]> {
    return this.#db.read((tx) => tx.objectStore('journal').getAll(rowsOf(id, after, last)));
  }

  snapshot(id: string, seq: number): Promise<SnapshotRow | undefined> {
    return this.#db.read((tx) => tx.objectStore('snapshots').get([id, seq]));
  }

  whole(id: string): Promise<WholeMatch | undefined> {
    return this.#db.read(async (tx) => withSnapshots(tx, id, await tx.objectStore('snapshots').getAll(rowsOf(id))));
  }

  /** A browser gives all of a database or none. */
  salvage(id: string): Promise<WholeMatch | undefined> {
    return this.whole(id);
  }

  idForCode(code: string): Promise<string | undefined> {
    return this.#db.read((tx) => tx.objectStore('matches').index('code').getKey(code));
  }

  ids(): Promise<string[]> {
    return this.#db.read((tx) => tx.objectStore('matches').index('created').getAllKeys());
  }

  lobbiesIdleSince(time: number, most: number): Promise<string[]> {
    const idle = IDBKeyRange.upperBound(time);
    return this.#db.read((tx) => tx.objectStore('matches').index('idle').getAllKeys(idle, most));
  }

  setIdleSince(id: string, idleSince: number | null): Promise<void> {
    return this.#db.write(async (tx) => {
      const row = await tx.objectStore('matches').get(id);
      if (row) await tx.objectStore('matches').put({ ...row, idleSince });
    });
  }

  remove(id: string, replacement?: WholeMatch, extras?: Extras): Promise<void> {
    return this.#write([id], async (tx) => {
      await clear(tx, id);
      if (!replacement) return;
      if (await tx.objectStore('matches').index('code').getKey(replacement.match.code))
        throw new Conflict(new Error('the code is taken'));
      await insert(tx, replacement, extras);
    });
  }

  erase(ids: readonly string[]): Promise<void> {
    return this.#write(ids, async (tx) => {
      for (const id of ids) await clear(tx, id, { deleted: true });
    });
  }

  deletedAmong(ids: readonly string[]): Promise<string[]> {
    return this.#db.read(async (tx) => {
      const heads = await Promise.all(ids.map((id) => headOf(tx, id)));
      return ids.filter((_, index) => heads[index]?.deleted);
    });
  }

  async alarmsBy(time: number): Promise<{ id: string; seq: number }[] | undefined> {
    const alarms = await this.#db.read((tx) => tx.objectStore('alarms').getAll());
    const due = alarms.filter(({ at }) => at <= time).sort((one, other) => one.at - other.at);
    return alarms.length > 0 ? due.map(({ id, seq }) => ({ id, seq })) : undefined;
  }

  setAlarm(id: string, { seq, at }: Alarm): Promise<void> {
    return this.#db.write(async (tx) => {
      const alarms = tx.objectStore('alarms');
      const alarm = await alarms.get(id);
      if (alarm && alarm.seq <= seq) await (at === null ? alarms.delete(id) : alarms.put({ ...alarm, at }, id));
    });
  }

  async noteUptime(now: number, joinWithinMs: number): Promise<void> {
    await this.#db.write(async (tx) => {
      const last = (await tx.objectStore('uptime').openCursor(IDBKeyRange.upperBound(now), 'prev'))?.value;
      const from = last && last.to >= now - joinWithinMs ? last.from : now;
      return tx.objectStore('uptime').put({ from, to: now }, from);
    });
  }

  async uptimeSince(time: number): Promise<Span[]> {
    return (await this.#db.read((tx) => tx.objectStore('uptime').getAll())).filter(({ to }) => to >= time);
  }

  async check(): Promise<void> {
    await this.#db.write((tx) => tx.objectStore('heads').put(NO_HEAD, ''));
  }

  close(): Promise<void> {
    return this.#db.close();
  }

  async #write<Result>(ids: readonly string[], work: (tx: Writing) => Promise<Result>): Promise<Result> {
    const result = await this.#db.write(work);
    for (const id of ids) this.#onWritten(id);
    return result;
  }

  /** Entries that follow from one copy of a match must never be added to another. */
  async #ownHead(tx: Reading, id: string): Promise<Head> {
    const head = await headOf(tx, id);
    if (head.deleted) throw new Deleted();
    if (head.copy !== (this.#copies.get(id) ?? head.copy))
      throw new Deleted('This game has been replaced from a file. Open it again from the home page.');
    return head;
  }
}

async function headOf(tx: Reading, id: string): Promise<Head> {
  return (await tx.objectStore('heads').get(id)) ?? NO_HEAD;
}

async function withSnapshots(tx: Reading, id: string, snapshots: SnapshotRow[]): Promise<WholeMatch | undefined> {
  const row = await tx.objectStore('matches').get(id);
  if (!row) return undefined;
  const entries = await tx.objectStore('journal').getAll(rowsOf(id));
  return { match: row.match, entries, snapshots, head: (await headOf(tx, id)).seq };
}

async function insert(tx: Writing, whole: WholeMatch, extras: Extras = {}): Promise<void> {
  const { match } = whole;
  await tx.objectStore('matches').put({ match, idleSince: match.created });
  await addRows(tx, match.id, { seq: 0, copy: (await headOf(tx, match.id)).copy + 1 }, whole, extras);
}

async function addRows(
  tx: Writing,
  id: string,
  head: Head,
  { entries, snapshots }: { entries: readonly EntryRow[]; snapshots: readonly SnapshotRow[] },
  { wakes }: Extras,
): Promise<void> {
  const seq = entries.at(-1)?.seq ?? head.seq;
  await Promise.all([
    ...entries.map((entry) => tx.objectStore('journal').put(entry, [id, entry.seq])),
    ...snapshots.map((snapshot) => tx.objectStore('snapshots').put(snapshot, [id, snapshot.seq])),
    tx.objectStore('heads').put({ ...head, seq }, id),
    wakes && tx.objectStore('alarms').put({ id, seq, at: 0 }, id),
  ]);
}

async function clear(tx: Writing, id: string, mark?: Pick<Head, 'deleted'>): Promise<void> {
  const { copy } = await headOf(tx, id);
  await Promise.all([
    ...(['matches', 'running', 'alarms'] as const).map((table) => tx.objectStore(table).delete(id)),
    ...(['journal', 'snapshots'] as const).map((table) => tx.objectStore(table).delete(rowsOf(id))),
    tx.objectStore('heads').put({ seq: 0, copy: copy + 1, ...mark }, id),
  ]);
}
