import { DatabaseSync } from '@photostructure/sqlite';

/** Gives `open` its options, and its result with the connection that it made to SQLite and the ways to fill and free that. */
export async function withConnection(open, options) {
  let database: unknown;
  const connect = (path) => {
    database = new DatabaseSync(path);
    return database;
  };
  return {
    opened: await open({ ...options, connect }),
    database,
    // SQLite takes a limit below its size for its size.
    fill: () => database.exec('PRAGMA max_page_count = 1'),
    free: () => database.exec('PRAGMA max_page_count = 1000000'),
  };
}
