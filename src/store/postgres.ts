import { Kysely, PostgresDialect } from 'kysely';
import pg from 'pg';
import { PostgresCluster } from './postgres-cluster.ts';
import { migrate, type Tables } from './schema.ts';
import { SqlStore } from './sql-store.ts';
import { reasonOf, type Store } from './store.ts';

/** A database that takes longer than this, to connect or to finish a transaction, is taken to be away. */
const PATIENCE_MS = 10_000;

/** Connects and makes the tables if need be, or fails with one line that says why, and that holds no password. */
export async function openPostgres(url: string): Promise<Store> {
  const config: pg.PoolConfig = {
    connectionString: url,
    application_name: 'brink',
    connectionTimeoutMillis: PATIENCE_MS,
    keepAlive: true,
    keepAliveInitialDelayMillis: PATIENCE_MS,
    // A node that froze in a transaction would otherwise hold up the others.
    idle_in_transaction_session_timeout: PATIENCE_MS,
    types: {
      getTypeParser: (type, format) =>
        type === pg.types.builtins.INT8 ? Number : pg.types.getTypeParser(type, format),
    },
  };
  const db = new Kysely<Tables>({ dialect: new PostgresDialect({ pool: impatientPool(config) }) });
  try {
    await migrate(db);
    return new SqlStore(db, new PostgresCluster(db, () => new pg.Client(config)));
  } catch (error) {
    await db.destroy();
    throw new Error(`Cannot use the database: ${reasonOf(error)}. Check --database-url.`, { cause: error });
  }
}

/** A connection that hangs is closed. The driver's own time limit would return it to the pool in mid-transaction. */
function impatientPool(config: pg.PoolConfig): pg.Pool {
  const timers = new WeakMap<pg.PoolClient, NodeJS.Timeout>();
  // A broken connection fails the query that was using it, and the pool replaces it.
  const ignore = (): void => undefined;
  return new pg.Pool(config)
    .on('error', ignore)
    .on('connect', (client) => client.on('error', ignore))
    .on('acquire', (client) =>
      timers.set(
        client,
        setTimeout(() => client.end(), PATIENCE_MS),
      ),
    )
    .on('release', (_error, client) => clearTimeout(timers.get(client)));
}
