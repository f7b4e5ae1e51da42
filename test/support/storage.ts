import { describe } from 'vitest';
import { describeWithPostgres } from './postgres.ts';
import { tempFolder } from './server.ts';

/** The same suite on each database. It is given the way to make a new, empty one, as `startServer` takes it. */
export function describeEachStorage(define) {
  describe('on SQLite', () => define(async () => ({ data: tempFolder() }), 'sqlite'));
  describeWithPostgres('on PostgreSQL', (postgres) =>
    define(async () => ({ databaseUrl: await postgres.database() }), 'postgres'),
  );
}

export function flagsFor({ data, databaseUrl }) {
  return databaseUrl ? ['--database-url', databaseUrl] : ['--data', data];
}
