import { setImmediate } from 'node:timers/promises';
import type { Kysely } from 'kysely';
import { chunks } from '../engine/lists.ts';
import { alarmsBy, noteUptime, setAlarm, uptimeSince } from './alarms.ts';
import { ChannelStore } from './channels.ts';
import type { Cluster } from './cluster.ts';
import { Damage, missingEntry } from './damage.ts';
import { GroupCommit } from './group-commit.ts';
import { DELETED, type Tables } from './schema.ts';
import {
  type Alarm,
  Conflict,
  Deleted,
  type EntryRow,
  type Extras,
  guarded,
  type MatchRow,
  type Outline,
  type Running,
  type SavedMatch,
  type SnapshotRow,
  type Span,
  type Store,
  StoreFailure,
  type WholeMatch,
} from './store.ts';
import { WriteCheck } from './write-check.ts';

const MATCH = ['id', 'code', 'game', 'format', 'created', 'header', 'checksum'] as const;
const SNAPSHOT = ['seq', 'version', 'record', 'checksum'] as const;
const ENTRY = ['seq', 'version', 'at', 'command', 'input', 'told', 'patch', 'checksum'] as const;

/** Few enough that SQLite can keep a prepared statement for every number. */
const IDS_PER_QUERY = 100;

/** What only some databases have. */
interface Features {
  cluster?: Cluster;
  /** Fails when the disk that holds the database is full. */
  requireRoom?(): Promise<void>;
  /** Overwrites what deleted rows have left in its files. */
  scrub?(): Promise<void>;
  wasVisited?(): boolean;
}

/** The store on any SQL database. */
export class SqlStore implements Store {
  readonly cluster: Cluster | undefined;
  readonly isShared: boolean;
  readonly channels: ChannelStore;
  readonly wasVisited: Features['wasVisited'];
  readonly #db: Kysely<Tables>;
  readonly #commits: GroupCommit;
  readonly #writer: WriteCheck;
  readonly #requireRoom: Features['requireRoom'];
  readonly #scrub: Features['scrub'];
  #turn: Promise<void> | undefined;

  constructor(db: Kysely<Tables>, { cluster, requireRoom, scrub, wasVisited }: Features) {
    this.wasVisited = wasVisited;
    this.#scrub = scrub;
    this.cluster = cluster;
    this.isShared = cluster !== undefined;
    this.channels = new ChannelStore(db);
    this.#db = db;
    this.#commits = new GroupCommit(db);
    this.#writer = new WriteCheck(this.#commits);
    this.#requireRoom = requireRoom;
  }

  async create({ match, entries, snapshots }: WholeMatch, extras?: Extras): Promise<boolean> {
    try {
      await this.#writer.write({ id: match.id, match, entries, snapshots, ...extras });
      return true;
    } catch (error) {
      if (error instanceof Conflict) return false;
      throw error;
    }
  }

  async append(
    id: string,
    entries: readonly EntryRow[],
    snapshots: readonly SnapshotRow[] = [],
    extras?: Extras,
  ): Promise<void> {
    await this.#writer.write({ id, entries, snapshots, ...extras });
    this.cluster?.announce('entries', id);
  }

  async load(id: string): Promise<SavedMatch | undefined> {
    const saved = await this.#read(id, 'latest');
    // Without the note, a clock only gets back a little more.
    const running = saved && (await unlessCorrupt(this.lastRunning(id)));
    return saved && { ...saved, running };
  }

  /** Those that are made in one turn of the event loop share a commit. */
  async noteRunning(id: string, running: Running): Promise<void> {
    this.#turn ??= setImmediate().finally(() => {
      this.#turn = undefined;
    });
    await this.#turn;
    await this.#writer.clearDoubt();
    await this.#writer.write({ id, running, entries: [], snapshots: [] });
  }

  lastRunning(id: string): Promise<Running | undefined> {
    return guarded(this.#db.selectFrom('running').select(['at', 'seq']).where('match_id', '=', id).executeTakeFirst());
  }

  /** One query reads the entries and the head, so that they are of one moment. */
  async entriesAfter(id: string, seq: number): Promise<EntryRow[]> {
    const rows = await guarded(
      this.#db
        .selectFrom('matches')
        .leftJoin('heads', 'heads.match_id', 'id')
        .leftJoin('journal', (join) => join.onRef('journal.match_id', '=', 'id').on('journal.seq', '>', seq))
        .select(['heads.seq as head', ...ENTRY.map((column) => `journal.${column}` as const)])
        .where('id', '=', id)
        .orderBy('journal.seq')
        .execute(),
    );
    if (rows.length === 0 && (await this.deletedAmong([id])).length > 0) throw new Deleted();
    const entries = rows.flatMap(({ head: _, ...entry }) => (entry.seq === null ? [] : (entry as EntryRow)));
    const last = entries.at(-1)?.seq ?? seq;
    if ((rows[0]?.head ?? 0) > last) throw missingEntry(id, last + 1);
    return entries;
  }

  async outline(id: string): Promise<Outline | undefined> {
    const match = await this.#match(id).catch(asDamage(id));
    const rows = this.#db.selectFrom('snapshots').select(['seq', 'version']).where('match_id', '=', id);
    return match && { match, snapshots: await guarded(rows.orderBy('seq').execute()).catch(asDamage(id)) };
  }

  entriesBetween(id: string, after: number, last: number): Promise<EntryRow[]> {
    const rows = this.#db.selectFrom('journal').select(ENTRY).where('match_id', '=', id);
    return guarded(rows.where('seq', '>', after).where('seq', '<=', last).orderBy('seq').execute()).catch(asDamage(id));
  }

  snapshot(id: string, seq: number): Promise<SnapshotRow | undefined> {
    const rows = this.#db.selectFrom('snapshots').select(SNAPSHOT).where('match_id', '=', id);
    return guarded(rows.where('seq', '=', seq).executeTakeFirst()).catch(asDamage(id));
  }

  whole(id: string): Promise<WholeMatch | undefined> {
    return this.#read(id, 'all');
  }

  async salvage(id: string, spare?: MatchRow): Promise<WholeMatch | undefined> {
    const match = (await unlessCorrupt(this.#match(id))) ?? spare;
    if (!match) return undefined;
    const rowAt = <Row>(table: 'journal' | 'snapshots', seq: number): Promise<Row | undefined> => {
      const rows = this.#db.selectFrom(table).select(table === 'journal' ? ENTRY : SNAPSHOT);
      const row = rows.where('match_id', '=', id).where('seq', '=', seq).executeTakeFirst();
      return unlessCorrupt(guarded(row as Promise<Row | undefined>));
    };
    const found: WholeMatch = { match, entries: [], snapshots: [], head: (await this.#head(id)) ?? 0 };
    for (let seq = 0; ; seq++) {
      const snapshot = await rowAt<SnapshotRow>('snapshots', seq);
      if (snapshot) found.snapshots.push(snapshot);
      const entry = await rowAt<EntryRow>('journal', seq + 1);
      if (!entry) return found;
      found.entries.push(entry);
    }
  }

  async idForCode(code: string): Promise<string | undefined> {
    return (await guarded(this.#db.selectFrom('matches').select('id').where('code', '=', code).executeTakeFirst()))?.id;
  }

  async ids(): Promise<string[]> {
    // Each of the three may be corrupt, or have lost a row, while the others still know of the match.
    const matches = this.#db.selectFrom('matches').select('id');
    const lists = [
      matches.orderBy('created'),
      matches.orderBy('id'),
      this.#db.selectFrom('heads').select('match_id as id').where('seq', '<>', DELETED),
    ];
    const found = await Promise.all(lists.map((list) => unlessCorrupt(guarded(list.execute()))));
    if (found.every((rows) => rows === undefined)) await guarded(matches.execute());
    return [...new Set(found.flatMap((rows) => rows?.map(({ id }) => id) ?? []))];
  }

  async lobbiesIdleSince(time: number, most: number): Promise<string[]> {
    const idle = this.#db.selectFrom('matches').select('id').where('idle_since', '<=', time);
    return (await guarded(idle.orderBy('idle_since').limit(most).execute())).map(({ id }) => id);
  }

  async setIdleSince(id: string, time: number | null): Promise<void> {
    await guarded(this.#db.updateTable('matches').set({ idle_since: time }).where('id', '=', id).execute());
  }

  remove(id: string, replacement?: WholeMatch, extras?: Extras): Promise<void> {
    return this.#writer.write({ id, remove: true, entries: [], snapshots: [], ...replacement, ...extras });
  }

  async erase(ids: readonly string[]): Promise<void> {
    await Promise.all(
      ids.map((id) => this.#writer.write({ id, remove: true, erase: true, entries: [], snapshots: [] })),
    );
    for (const id of ids) this.cluster?.announce('deleted', id);
    if (this.#scrub) await guarded(this.#scrub());
  }

  async deletedAmong(ids: readonly string[]): Promise<string[]> {
    const deleted = this.#db.selectFrom('heads').select('match_id').where('seq', '=', DELETED);
    const found: string[] = [];
    for (const some of chunks(ids, IDS_PER_QUERY)) {
      for (const row of await guarded(deleted.where('match_id', 'in', some).execute())) found.push(row.match_id);
    }
    return found;
  }

  alarmsBy(time: number): Promise<{ id: string; seq: number }[] | undefined> {
    return guarded(alarmsBy(this.#db, time));
  }

  setAlarm(id: string, alarm: Alarm): Promise<void> {
    return guarded(setAlarm(this.#db, id, alarm));
  }

  noteUptime(now: number, joinWithinMs: number): Promise<void> {
    return guarded(noteUptime(this.#db, now, joinWithinMs));
  }

  uptimeSince(time: number): Promise<Span[]> {
    return guarded(uptimeSince(this.#db, time));
  }

  async check(): Promise<void> {
    await Promise.all([this.idForCode(''), this.#requireRoom?.(), this.#writer.check()]);
  }

  async close(): Promise<void> {
    await this.#turn;
    await this.#commits.settling;
    await this.cluster?.close();
    await this.#db.destroy();
  }

  /** The journal is read last, so that play which goes on meanwhile cannot make it seem short. */
  async #read(id: string, wanted: 'latest' | 'all'): Promise<WholeMatch | undefined> {
    try {
      const match = await this.#match(id);
      const head = await this.#head(id);
      if (head === DELETED) return undefined;
      if (!match && head !== undefined) throw new Damage(id, 'its header is missing');
      if (!match) return undefined;
      const all = this.#db.selectFrom('snapshots').select(SNAPSHOT).where('match_id', '=', id);
      const snapshots = await guarded(
        (wanted === 'all' ? all.orderBy('seq') : all.orderBy('seq', 'desc').limit(1)).execute(),
      );
      const entries = await guarded(
        this.#db.selectFrom('journal').select(ENTRY).where('match_id', '=', id).orderBy('seq').execute(),
      );
      return { match, entries, snapshots, head: Math.max(head ?? 0, entries.length) };
    } catch (error) {
      return asDamage(id)(error);
    }
  }

  #match(id: string): Promise<MatchRow | undefined> {
    return guarded(this.#db.selectFrom('matches').select(MATCH).where('id', '=', id).executeTakeFirst());
  }

  async #head(id: string): Promise<number | undefined> {
    const heads = this.#db.selectFrom('heads').select('seq').where('match_id', '=', id);
    return (await unlessCorrupt(guarded(heads.executeTakeFirst())))?.seq;
  }
}

function isCorruption(error: unknown): boolean {
  return error instanceof StoreFailure && error.kind === 'corrupt';
}

function asDamage(id: string): (error: unknown) => never {
  return (error) => {
    throw isCorruption(error) ? new Damage(id, 'the part of the database that holds it is corrupt') : error;
  };
}

function unlessCorrupt<Result>(read: Promise<Result>): Promise<Result | undefined> {
  return read.catch((error: unknown) => {
    if (isCorruption(error)) return undefined;
    throw error;
  });
}
