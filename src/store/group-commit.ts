import { type Compilable, CompiledQuery, type Kysely, type QueryResult, sql, type Transaction } from 'kysely';
import { chunks } from '../engine/lists.ts';
import { getOrMake } from '../engine/memo.ts';
import { DELETED, type Tables } from './schema.ts';
import {
  Conflict,
  Deleted,
  type EntryRow,
  type Extras,
  type MatchRow,
  type Running,
  type SnapshotRow,
  StoreFailure,
} from './store.ts';

/** Few enough that SQLite can keep a prepared statement for every size. */
const ROWS_PER_INSERT = 32;

/** Rows of one match, to be written whole or not at all. */
export interface Write extends Extras {
  id: string;
  /** Whether all that is stored under this id goes first. */
  remove?: boolean;
  /** With `remove`: whether it goes for good. */
  erase?: true;
  match?: MatchRow;
  running?: Running;
  /** Text that takes up room until the commit, and is not kept. */
  ballast?: string;
  entries: readonly EntryRow[];
  snapshots: readonly SnapshotRow[];
}

interface Waiting extends Write {
  resolve(): void;
  reject(error: unknown): void;
}

/** Writes that arrive together share one transaction, and so one flush to disk. */
export class GroupCommit {
  readonly #db: Kysely<Tables>;
  readonly #waiting: Waiting[] = [];
  /** By table and number of rows. The query builder would take longer over a move's rows than the database does. */
  readonly #statements = new Map<string, string>();
  #flushing: Promise<void> | undefined;

  constructor(db: Kysely<Tables>) {
    this.#db = db;
  }

  get settling(): Promise<void> | undefined {
    return this.#flushing;
  }

  write(write: Write): Promise<void> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ resolve, reject, ...write });
      this.#flushing ??= this.#flush();
    });
  }

  async #flush(): Promise<void> {
    do {
      await new Promise((resolve) => process.nextTick(resolve));
      // Nodes that take their rows in one order cannot deadlock.
      await this.#commit(this.#waiting.splice(0).sort((a, b) => (a.id < b.id ? -1 : 1)));
    } while (this.#waiting.length > 0);
    this.#flushing = undefined;
  }

  async #commit(group: readonly Waiting[]): Promise<void> {
    let refusal: unknown;
    try {
      await this.#db.transaction().execute((db) =>
        insert(db, group, this.#statements).catch((error: unknown) => {
          refusal = error;
          throw error;
        }),
      );
      for (const { resolve } of group) resolve();
    } catch (error) {
      // One match's trouble must not fail the others. Only what was surely rolled back is tried again, half by half.
      if (error === refusal && group.length > 1) {
        const middle = Math.floor(group.length / 2);
        for (const half of [group.slice(0, middle), group.slice(middle)]) await this.#commit(half);
      } else {
        for (const { reject } of group) reject(failureOf(error));
      }
    }
  }
}

async function insert(
  db: Transaction<Tables>,
  group: readonly Write[],
  statements: Map<string, string>,
): Promise<void> {
  const matches: Tables['matches'][] = [];
  const journal: Tables['journal'][] = [];
  const snapshots: Tables['snapshots'][] = [];
  const running = new Map<string, Tables['running']>();
  const heads = new Map<string, number>();
  for (const { id, ...write } of group) {
    // The head goes first, since its lock makes another node's write either finish before the rest go, or fail.
    if (write.erase) await markDeleted(db, id);
    else if (write.remove || write.match) await clearHead(db, id, write.remove === true);
    if (write.remove) await remove(db, id);
    // A match that is replaced by another copy of itself keeps them.
    if (write.remove && !write.match) await db.deleteFrom('channels').where('match_id', '=', id).execute();
    if (write.format) await db.updateTable('matches').set({ format: write.format }).where('id', '=', id).execute();
    if (write.match) matches.push({ ...write.match, idle_since: write.match.created });
    if (write.running) running.set(id, { match_id: id, ...write.running });
    if (write.match || write.entries.length > 0) heads.set(id, write.entries.at(-1)?.seq ?? 0);
    if (write.wakes) await wake(db, id, write.entries.at(-1)?.seq ?? 0);
    if (write.ballast !== undefined) {
      await db.insertInto('ballast').values({ bytes: write.ballast }).execute();
      await db.deleteFrom('ballast').execute();
    }
    // Spelt out, since the values of every row must come in one order.
    for (const { seq, version, at, command, input, told, patch, checksum } of write.entries)
      journal.push({ match_id: id, seq, version, at, command, input, told, patch, checksum });
    for (const snapshot of write.snapshots) snapshots.push({ match_id: id, ...snapshot });
  }
  for (const rows of chunks(matches, ROWS_PER_INSERT)) await db.insertInto('matches').values(rows).execute();
  const run = (name: string, parameters: unknown[], query: () => Compilable): Promise<QueryResult<unknown>> =>
    db.executeQuery(
      CompiledQuery.raw(
        getOrMake(statements, name, () => query().compile().sql),
        parameters,
      ),
    );
  for (const rows of chunks(journal, ROWS_PER_INSERT)) {
    await run(`journal ${rows.length}`, rows.flatMap(Object.values), () => db.insertInto('journal').values(rows));
  }
  for (const rows of chunks(snapshots, ROWS_PER_INSERT)) await db.insertInto('snapshots').values(rows).execute();
  for (const rows of chunks([...heads], ROWS_PER_INSERT)) {
    const { numAffectedRows } = await run(`heads ${rows.length}`, rows.flat(), () =>
      db
        .insertInto('heads')
        .values(rows.map(([id, seq]) => ({ match_id: id, seq })))
        .onConflict((taken) =>
          taken
            .column('match_id')
            .doUpdateSet(({ ref }) => ({ seq: ref('excluded.seq') }))
            .where('heads.seq', '<>', sql.lit(DELETED)),
        ),
    );
    if (Number(numAffectedRows) < rows.length) throw new Deleted();
  }
  for (const rows of chunks([...running.values()], ROWS_PER_INSERT)) {
    await db
      .insertInto('running')
      .values(rows)
      .onConflict((taken) =>
        taken.column('match_id').doUpdateSet(({ ref }) => ({ at: ref('excluded.at'), seq: ref('excluded.seq') })),
      )
      .execute();
  }
}

async function wake(db: Kysely<Tables>, id: string, seq: number): Promise<void> {
  await db
    .insertInto('alarms')
    .values({ match_id: id, seq, at: 0 })
    .onConflict((taken) => taken.column('match_id').doUpdateSet({ seq, at: 0 }))
    .execute();
}

async function markDeleted(db: Kysely<Tables>, id: string): Promise<void> {
  await db
    .insertInto('heads')
    .values({ match_id: id, seq: DELETED })
    .onConflict((taken) => taken.column('match_id').doUpdateSet({ seq: DELETED }))
    .execute();
}

/** A deleted match can be made again, as when an operator imports a file of it. */
async function clearHead(db: Kysely<Tables>, id: string, whatever: boolean): Promise<void> {
  const head = db.deleteFrom('heads').where('match_id', '=', id);
  await (whatever ? head : head.where('seq', '=', DELETED)).execute();
}

async function remove(db: Kysely<Tables>, id: string): Promise<void> {
  await db.deleteFrom('matches').where('id', '=', id).execute();
  for (const table of ['journal', 'snapshots', 'running', 'leases', 'presence', 'alarms'] as const) {
    await db.deleteFrom(table).where('match_id', '=', id).execute();
  }
}

function failureOf(error: unknown): Error {
  if (error instanceof Deleted) return error;
  return isDuplicate(error) ? new Conflict(error) : new StoreFailure(error);
}

/** As SQLite and PostgreSQL each say it. */
function isDuplicate(error: unknown): boolean {
  const { code, message } = error as NodeJS.ErrnoException;
  return code === '23505' || message.includes('UNIQUE constraint failed');
}
