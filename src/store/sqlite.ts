import { mkdirSync } from 'node:fs';
import { statfs } from 'node:fs/promises';
import { join } from 'node:path';
import { DatabaseSync, type DatabaseSyncInstance, type StatementSyncInstance } from '@photostructure/sqlite';
import { Kysely, type SqliteDatabase, SqliteDialect, type SqliteStatement, sql } from 'kysely';
import { causeOf } from './causes.ts';
import { migrate, type Tables } from './schema.ts';
import { SqlStore } from './sql-store.ts';
import { type Store, StoreFailure } from './store.ts';
import { LEAST_ROOM_BYTES } from './write-check.ts';

export const DATABASE_FILE = 'brink.sqlite';

/** On macOS a plain flush leaves a commit in the drive's cache, where a power cut loses it. Elsewhere `fullfsync` is ignored. */
const DURABLE = 'PRAGMA fullfsync = ON; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL';

/** Nothing is saved while the file is rebuilt, which at this size takes about a second. */
const MOST_BYTES_REBUILT = 64 * 1024 * 1024;

/**
 * Opens the data folder, making it if need be, or fails with one line that says why it cannot be used. Only one
 * process can have it as its own, but others may visit, as a backup does.
 */
export async function openSqlite(folder: string, { visiting = false, connect = connectTo } = {}): Promise<Store> {
  const opened: DatabaseSyncInstance[] = [];
  const open = (file: string, pragmas: string): DatabaseSyncInstance => {
    const database = connect(join(folder, file));
    opened.unshift(database);
    database.exec(pragmas);
    return database;
  };
  const close = (): void => {
    for (const database of opened.splice(0)) database.close();
  };
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    // The system drops this lock however the process ends, so a crash leaves nothing to clean up.
    if (!visiting) open('brink.lock', 'PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE');
    const database = open(DATABASE_FILE, `PRAGMA busy_timeout = 2000; PRAGMA secure_delete = ON; ${DURABLE}`);
    const leave = (): void => {
      if (!visiting) checkpoint(database);
      close();
    };
    const db = new Kysely<Tables>({ dialect: new SqliteDialect({ database: adapt(database, leave) }) });
    // Kysely takes SQLite for a database that cannot roll back a change of schema, but it can.
    database.exec('BEGIN');
    await migrate(db);
    database.exec('COMMIT');
    return new SqlStore(db, {
      requireRoom: () => requireRoom(folder),
      scrub: () => scrub(db),
      wasVisited: watchVisits(database),
    });
  } catch (error) {
    close();
    const advice =
      causeOf(error) === 'corrupt'
        ? 'Its halls may be in its “backups” folder: “brink recover CODE --to FILE” finds one, to restore in a new folder.'
        : 'Choose another with --data.';
    throw new Error(`Cannot use the data folder ${folder}: ${reasonFor(error)}. ${advice}`, { cause: error });
  }
}

function connectTo(path: string): DatabaseSyncInstance {
  return new DatabaseSync(path);
}

/** So that a server that has stopped leaves every move in the one file. The driver's own closing does not see to it. */
function checkpoint(database: DatabaseSyncInstance): void {
  try {
    database.exec('PRAGMA wal_checkpoint(TRUNCATE)');
  } catch {
    // On a full disk they stay in the log beside it, where the next server finds them.
  }
}

/**
 * `secure_delete` has zeroed the rows, but the log holds their earlier pages, and a page that was split or merged may keep a
 * stray copy of one in its unused space. Only a rebuild clears those.
 */
async function scrub(db: Kysely<Tables>): Promise<void> {
  const size = sql<{ bytes: number }>`select page_count * page_size as bytes from pragma_page_count, pragma_page_size`;
  const bytes = (await size.execute(db)).rows[0]?.bytes ?? 0;
  // A full disk has no room for the copy, and may be why the match is being deleted.
  if (bytes <= MOST_BYTES_REBUILT) await sql`vacuum`.execute(db).catch(() => undefined);
  await sql`pragma wal_checkpoint(TRUNCATE)`.execute(db);
}

function watchVisits(database: DatabaseSyncInstance): () => boolean {
  const statement = database.prepare('PRAGMA data_version');
  let seen: unknown = statement.get()?.data_version;
  return () => {
    const before = seen;
    try {
      seen = statement.get()?.data_version;
    } catch {
      // A match that is in memory can still be read while the database cannot.
    }
    return seen !== before;
  };
}

/** Some file systems do not say how large they are. */
async function requireRoom(folder: string): Promise<void> {
  const disk = await statfs(folder).catch(() => undefined);
  if (disk && disk.blocks > 0 && disk.bavail * disk.bsize < LEAST_ROOM_BYTES)
    throw new StoreFailure({ code: 'ENOSPC', message: 'no space is left for the data folder' });
}

function reasonFor(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  if (/locked/.test(message)) return 'another Brink is using it';
  if (/EEXIST|ENOTDIR/.test(message)) return 'it is not a folder';
  if (/EACCES|EPERM|EROFS|ENOENT|readonly|unable to open/.test(message)) return 'it cannot be written';
  return message;
}

/** The driver has the API of `node:sqlite`, and Kysely expects that of better-sqlite3. */
function adapt(database: DatabaseSyncInstance, close: () => void): SqliteDatabase {
  const prepared = new Map<string, StatementSyncInstance>();
  return {
    close,
    prepare(sql): SqliteStatement {
      const statement = prepared.get(sql) ?? database.prepare(sql);
      prepared.set(sql, statement);
      return {
        reader: /^(select|pragma|with)\b/i.test(sql),
        all: (parameters) => statement.all(...parameters),
        // On a full disk SQLite rolls back by itself, and the failure of a second rollback would hide the cause.
        run: (parameters) =>
          sql === 'rollback' && !database.isTransaction
            ? { changes: 0, lastInsertRowid: 0 }
            : statement.run(...parameters),
        iterate: (parameters) => statement.iterate(...parameters),
      };
    },
  };
}
