import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync, type DatabaseSyncInstance, type StatementSyncInstance } from '@photostructure/sqlite';
import { Kysely, type SqliteDatabase, SqliteDialect, type SqliteStatement } from 'kysely';
import { migrate, type Tables } from './schema.ts';
import { SqlStore } from './sql-store.ts';
import type { Store } from './store.ts';

export const DATABASE_FILE = 'brink.sqlite';

/**
 * Opens the data folder, making it if need be, or fails with one line that says why it cannot be used. Only one
 * process can have it as its own, but others may visit, as a backup does.
 */
export async function openSqlite(folder: string, { visiting = false } = {}): Promise<Store> {
  const opened: DatabaseSyncInstance[] = [];
  const open = (file: string, pragmas: string): DatabaseSyncInstance => {
    const database = new DatabaseSync(join(folder, file));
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
    const database = open(
      DATABASE_FILE,
      'PRAGMA busy_timeout = 2000; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL',
    );
    const db = new Kysely<Tables>({ dialect: new SqliteDialect({ database: adapt(database, close) }) });
    // Kysely takes SQLite for a database that cannot roll back a change of schema, but it can.
    database.exec('BEGIN');
    await migrate(db);
    database.exec('COMMIT');
    return new SqlStore(db);
  } catch (error) {
    close();
    throw new Error(`Cannot use the data folder ${folder}: ${reasonFor(error)}. Choose another with --data.`, {
      cause: error,
    });
  }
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
        run: (parameters) => statement.run(...parameters),
        iterate: (parameters) => statement.iterate(...parameters),
      };
    },
  };
}
