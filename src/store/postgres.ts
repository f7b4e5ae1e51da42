import { CompiledQuery, Kysely, PostgresDialect } from 'kysely';
import pg from 'pg';
import { PostgresCluster } from './postgres-cluster.ts';
import { migrate, type Tables } from './schema.ts';
import { SqlStore } from './sql-store.ts';
import { reasonOf, type Store } from './store.ts';

/** A database that takes longer than this, to connect or to finish a transaction, is taken to be away. */
const PATIENCE_MS = 10_000;
/** SQL_ASCII keeps whatever bytes it is given. */
const UNICODE_SAFE = ['UTF8', 'SQL_ASCII'];

/** Connects and makes the tables if need be, or fails with one line that says why, and that holds no password. */
export async function openPostgres(url: string, { existing = false } = {}): Promise<Store> {
  const config: pg.PoolConfig = {
    connectionString: url,
    application_name: 'brink',
    connectionTimeoutMillis: PATIENCE_MS,
    keepAlive: true,
    keepAliveInitialDelayMillis: PATIENCE_MS,
    types: {
      getTypeParser: (type, format) =>
        type === pg.types.builtins.INT8 ? Number : pg.types.getTypeParser(type, format),
    },
  };
  const newClient = (): pg.Client => new pg.Client({ ...config, query_timeout: PATIENCE_MS }).on('error', ignore);
  const dialect = new PostgresDialect({
    pool: impatientPool(config),
    // A node that froze in a transaction would otherwise hold up the others. Poolers refuse this as a startup setting.
    async onCreateConnection(connection): Promise<void> {
      await connection.executeQuery(CompiledQuery.raw(`set idle_in_transaction_session_timeout = ${PATIENCE_MS}`));
    },
  });
  const db = new Kysely<Tables>({ dialect });
  try {
    const { schema, encoding, used } = await survey(newClient());
    if (!UNICODE_SAFE.includes(encoding)) throw new Error(`its encoding is ${encoding}, and names need UTF8`);
    if (existing && !used) throw new Error('no matches are kept in it');
    await migrate(db, schema ?? undefined);
    return new SqlStore(db, { cluster: new PostgresCluster(db, newClient) });
  } catch (error) {
    await db.destroy();
    const reason = /password must be a string/.test(reasonOf(error)) ? 'it asks for a password' : reasonOf(error);
    throw new Error(`Cannot use the database: ${reason}. Check --database-url or DATABASE_URL.`, { cause: error });
  }
}

/** It does not use the pool, which leaves a connection open when logging in fails on this side. */
async function survey(client: pg.Client): Promise<{ schema: string | null; encoding: string; used: boolean }> {
  try {
    await client.connect();
    const { rows } = await client.query(`select current_schema() as schema,
      current_setting('server_encoding') as encoding, to_regclass('journal') is not null as used`);
    return rows[0];
  } finally {
    await client.end();
  }
}

/** A broken connection fails the query that was using it, and is then replaced. */
function ignore(): void {}

/** A connection that hangs is closed. The driver's own time limit would return it to the pool in mid-transaction. */
function impatientPool(config: pg.PoolConfig): pg.Pool {
  const timers = new WeakMap<pg.PoolClient, NodeJS.Timeout>();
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
