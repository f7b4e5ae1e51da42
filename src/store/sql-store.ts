import { setImmediate } from 'node:timers/promises';
import type { Kysely } from 'kysely';
import type { Tables } from './schema.ts';
import type { EntryRow, MatchRow, SavedMatch, SnapshotRow, Store } from './store.ts';

/** Keeps a statement well under any database's limit on parameters. */
const ROWS_PER_INSERT = 500;

interface Append {
  entries: Tables['journal'][];
  snapshots: Tables['snapshots'][];
  resolve(): void;
  reject(error: unknown): void;
}

/** The store on any SQL database. Appends that arrive together share one transaction, and so one flush to disk. */
export class SqlStore implements Store {
  readonly #db: Kysely<Tables>;
  #waiting: Append[] = [];
  #flushing: Promise<void> | undefined;

  constructor(db: Kysely<Tables>) {
    this.#db = db;
  }

  create(match: MatchRow, snapshot: SnapshotRow): Promise<boolean> {
    return this.#db.transaction().execute(async (db) => {
      const { numInsertedOrUpdatedRows } = await db
        .insertInto('matches')
        .values(match)
        .onConflict((conflict) => conflict.column('code').doNothing())
        .executeTakeFirstOrThrow();
      if (!numInsertedOrUpdatedRows) return false;
      await db
        .insertInto('snapshots')
        .values({ match_id: match.id, ...snapshot })
        .execute();
      return true;
    });
  }

  append(id: string, entries: readonly EntryRow[], snapshots: readonly SnapshotRow[] = []): Promise<void> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({
        entries: entries.map((entry) => ({ match_id: id, ...entry })),
        snapshots: snapshots.map((snapshot) => ({ match_id: id, ...snapshot })),
        resolve,
        reject,
      });
      this.#flushing ??= this.#flush();
    });
  }

  async load(id: string): Promise<SavedMatch | undefined> {
    const match = await this.#db.selectFrom('matches').selectAll().where('id', '=', id).executeTakeFirst();
    if (!match) return undefined;
    const snapshot = await this.#db
      .selectFrom('snapshots')
      .select(['seq', 'version', 'record'])
      .where('match_id', '=', id)
      .orderBy('seq', 'desc')
      .limit(1)
      .executeTakeFirstOrThrow();
    const entries = await this.#db
      .selectFrom('journal')
      .select(['seq', 'version', 'at', 'command', 'input', 'told', 'patch'])
      .where('match_id', '=', id)
      .orderBy('seq')
      .execute();
    return { match, snapshot, entries };
  }

  snapshot(id: string, seq: number): Promise<SnapshotRow | undefined> {
    return this.#db
      .selectFrom('snapshots')
      .select(['seq', 'version', 'record'])
      .where('match_id', '=', id)
      .where('seq', '=', seq)
      .executeTakeFirst();
  }

  async idForCode(code: string): Promise<string | undefined> {
    const match = await this.#db.selectFrom('matches').select('id').where('code', '=', code).executeTakeFirst();
    return match?.id;
  }

  async close(): Promise<void> {
    await this.#flushing;
    await this.#db.destroy();
  }

  async #flush(): Promise<void> {
    do {
      await setImmediate();
      await this.#commit(this.#waiting.splice(0));
    } while (this.#waiting.length > 0);
    this.#flushing = undefined;
  }

  async #commit(appends: readonly Append[]): Promise<void> {
    const entries = appends.flatMap((append) => append.entries);
    const snapshots = appends.flatMap((append) => append.snapshots);
    try {
      await this.#db.transaction().execute(async (db) => {
        for (const rows of chunks(entries)) await db.insertInto('journal').values(rows).execute();
        for (const rows of chunks(snapshots)) await db.insertInto('snapshots').values(rows).execute();
      });
      for (const append of appends) append.resolve();
    } catch (error) {
      // One match's conflict must not fail the others, so each is tried again alone.
      if (appends.length === 1) appends[0]?.reject(error);
      else for (const append of appends) await this.#commit([append]);
    }
  }
}

function* chunks<T>(rows: readonly T[]): Generator<T[]> {
  for (let from = 0; from < rows.length; from += ROWS_PER_INSERT) yield rows.slice(from, from + ROWS_PER_INSERT);
}
