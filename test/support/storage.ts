import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { describe } from 'vitest';
import { describeWithPostgres, query } from './postgres.ts';
import { tempFolder } from './server.ts';

/** The same suite on each database. It is given the way to make a new, empty one, as `startServer` takes it. */
export function describeEachStorage(define) {
  describe('on SQLite', () => define(async () => ({ data: tempFolder() }), 'sqlite'));
  describeWithPostgres('on PostgreSQL', (postgres) =>
    define(async () => ({ databaseUrl: await postgres.database() }), 'postgres'),
  );
}

/** Runs SQL behind a server's back. */
export async function execute({ data, databaseUrl }, text) {
  if (databaseUrl) return query(databaseUrl, text);
  const database = new DatabaseSync(join(data, 'brink.sqlite'), { timeout: 10_000 });
  database.exec(text);
  database.close();
}

export function flagsFor({ data, databaseUrl }) {
  return databaseUrl ? ['--database-url', databaseUrl] : ['--data', data];
}
