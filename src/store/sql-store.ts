import { setImmediate } from 'node:timers/promises';
import { type Kysely, sql } from 'kysely';
import type { Cluster } from './cluster.ts';
import { GroupCommit } from './group-commit.ts';
import type { Tables } from './schema.ts';
import {
  Conflict,
  type EntryRow,
  guarded,
  type Running,
  type SavedMatch,
  type SnapshotRow,
  type Store,
  type WholeMatch,
} from './store.ts';

const MATCH = ['id', 'code', 'game', 'format', 'created', 'header'] as const;
const SNAPSHOT = ['seq', 'version', 'record'] as const;
const ENTRY = ['seq', 'version', 'at', 'command', 'input', 'told', 'patch'] as const;

/** The store on any SQL database. */
export class SqlStore implements Store {
  readonly cluster: Cluster | undefined;
  readonly #db: Kysely<Tables>;
  readonly #writer: GroupCommit;
  #turn: Promise<void> | undefined;

  constructor(db: Kysely<Tables>, cluster?: Cluster) {
    this.cluster = cluster;
    this.#db = db;
    this.#writer = new GroupCommit(db);
  }

  async create({ match, entries, snapshots }: WholeMatch): Promise<boolean> {
    try {
      await this.#writer.write({ id: match.id, match, entries, snapshots });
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
    format?: number,
  ): Promise<void> {
    await this.#writer.write({ id, entries, snapshots, format });
    this.cluster?.announce('entries', id);
  }

  async load(id: string): Promise<SavedMatch | undefined> {
    const match = await guarded(this.#db.selectFrom('matches').select(MATCH).where('id', '=', id).executeTakeFirst());
    if (!match) return undefined;
    const snapshots = this.#db.selectFrom('snapshots').select(SNAPSHOT).where('match_id', '=', id);
    const snapshot = await guarded(snapshots.orderBy('seq', 'desc').limit(1).executeTakeFirstOrThrow());
    const patch = sql<string | null>`case when seq > ${snapshot.seq} then patch end`.as('patch');
    const entries = this.#db.selectFrom('journal').select(['seq', 'version', 'at', 'command', 'told', patch]);
    const running = await this.lastRunning(id);
    return {
      match,
      snapshot,
      running,
      entries: await guarded(entries.where('match_id', '=', id).orderBy('seq').execute()),
    };
  }

  /** Those that are made in one turn of the event loop share a commit. */
  async noteRunning(id: string, running: Running): Promise<void> {
    this.#turn ??= setImmediate().finally(() => {
      this.#turn = undefined;
    });
    await this.#turn;
    await this.#writer.write({ id, running, entries: [], snapshots: [] });
  }

  lastRunning(id: string): Promise<Running | undefined> {
    return guarded(this.#db.selectFrom('running').select(['at', 'seq']).where('match_id', '=', id).executeTakeFirst());
  }

  entriesAfter(id: string, seq: number): Promise<EntryRow[]> {
    const entries = this.#db.selectFrom('journal').select(ENTRY).where('match_id', '=', id);
    return guarded(entries.where('seq', '>', seq).orderBy('seq').execute());
  }

  snapshot(id: string, seq: number): Promise<SnapshotRow | undefined> {
    const snapshots = this.#db.selectFrom('snapshots').select(SNAPSHOT).where('match_id', '=', id);
    return guarded(snapshots.where('seq', '=', seq).executeTakeFirst());
  }

  async whole(id: string): Promise<WholeMatch | undefined> {
    const match = await guarded(this.#db.selectFrom('matches').select(MATCH).where('id', '=', id).executeTakeFirst());
    if (!match) return undefined;
    const entries = await this.entriesAfter(id, 0);
    const snapshots = this.#db.selectFrom('snapshots').select(SNAPSHOT).where('match_id', '=', id);
    const included = snapshots.where('seq', '<=', entries.length).orderBy('seq');
    return { match, entries, snapshots: await guarded(included.execute()) };
  }

  async idForCode(code: string): Promise<string | undefined> {
    return (await guarded(this.#db.selectFrom('matches').select('id').where('code', '=', code).executeTakeFirst()))?.id;
  }

  async ids(): Promise<string[]> {
    const matches = await guarded(this.#db.selectFrom('matches').select('id').orderBy('created').execute());
    return matches.map(({ id }) => id);
  }

  async lobbiesIdleSince(time: number, most: number): Promise<string[]> {
    const idle = this.#db.selectFrom('matches').select('id').where('idle_since', '<=', time);
    return (await guarded(idle.orderBy('idle_since').limit(most).execute())).map(({ id }) => id);
  }

  async setIdleSince(id: string, time: number | null): Promise<void> {
    await guarded(this.#db.updateTable('matches').set({ idle_since: time }).where('id', '=', id).execute());
  }

  remove(id: string, replacement?: WholeMatch): Promise<void> {
    return this.#writer.write({ id, remove: true, entries: [], snapshots: [], ...replacement });
  }

  async close(): Promise<void> {
    await this.#turn;
    await this.#writer.settling;
    await this.cluster?.close();
    await this.#db.destroy();
  }
}
