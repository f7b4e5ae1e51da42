import { type CreateTableBuilder, type Kysely, type Migration, Migrator, sql } from 'kysely';
import type { ChannelRow } from './channels.ts';
import type { EntryRow, MatchRow, Running, SnapshotRow } from './store.ts';

export const DELETED = -1;

export interface Tables {
  matches: MatchRow & { idle_since: number | null };
  journal: EntryRow & { match_id: string };
  snapshots: SnapshotRow & { match_id: string };
  running: Running & { match_id: string };
  /** A match that was deleted for good leaves only its id here, at `DELETED`, which refuses any later write to it. */
  heads: { match_id: string; seq: number };
  /** Its rows are written and deleted in one transaction, to see whether they can be. */
  ballast: { bytes: string };
  leases: { match_id: string; node: string; renewed: number };
  presence: { match_id: string; node: string; renewed: number; who: string };
  alarms: { match_id: string; seq: number; at: number };
  /** The spans of time in which a server was running. */
  uptime: { began: number; ended: number };
  channels: ChannelRow & { match_id: string };
  /** What a server makes once, and all its nodes share. */
  keys: { name: string; value: string };
}

/** Applied in the order of their names. A released one is never edited. */
const MIGRATIONS: Record<string, Migration> = {
  '001-matches': {
    async up({ schema }): Promise<void> {
      await schema
        .createTable('matches')
        .addColumn('id', 'text', (column) => column.primaryKey())
        .addColumn('code', 'text', (column) => column.notNull().unique())
        .addColumn('game', 'text', (column) => column.notNull())
        .addColumn('format', 'integer', (column) => column.notNull())
        .addColumn('created', 'bigint', (column) => column.notNull())
        .addColumn('header', 'text', (column) => column.notNull())
        .execute();
      await schema
        .createTable('journal')
        .addColumn('match_id', 'text', (column) => column.notNull())
        .addColumn('seq', 'integer', (column) => column.notNull())
        .addColumn('version', 'integer', (column) => column.notNull())
        .addColumn('at', 'bigint', (column) => column.notNull())
        .addColumn('command', 'text')
        .addColumn('input', 'text', (column) => column.notNull())
        .addColumn('told', 'text', (column) => column.notNull())
        .addColumn('patch', 'text', (column) => column.notNull())
        .addPrimaryKeyConstraint('journal_key', ['match_id', 'seq'])
        .execute();
      await schema
        .createTable('snapshots')
        .addColumn('match_id', 'text', (column) => column.notNull())
        .addColumn('seq', 'integer', (column) => column.notNull())
        .addColumn('version', 'integer', (column) => column.notNull())
        .addColumn('record', 'text', (column) => column.notNull())
        .addPrimaryKeyConstraint('snapshots_key', ['match_id', 'seq'])
        .execute();
    },
  },
  '002-nodes-and-expiry': {
    async up(db): Promise<void> {
      const { schema } = db;
      await schema.alterTable('matches').addColumn('idle_since', 'bigint').execute();
      await sql`update matches set idle_since = created`.execute(db);
      await schema.createIndex('matches_idle').on('matches').column('idle_since').execute();
      const renewable = (name: string): CreateTableBuilder<string, 'match_id' | 'node' | 'renewed'> =>
        schema
          .createTable(name)
          .addColumn('match_id', 'text', (column) => column.notNull())
          .addColumn('node', 'text', (column) => column.notNull())
          .addColumn('renewed', 'bigint', (column) => column.notNull());
      await renewable('leases').addPrimaryKeyConstraint('leases_key', ['match_id']).execute();
      await renewable('presence')
        .addColumn('who', 'text', (column) => column.notNull())
        .addPrimaryKeyConstraint('presence_key', ['match_id', 'node'])
        .execute();
    },
  },
  '003-running': {
    async up({ schema }): Promise<void> {
      await schema
        .createTable('running')
        .addColumn('match_id', 'text', (column) => column.primaryKey())
        .addColumn('at', 'bigint', (column) => column.notNull())
        .addColumn('seq', 'integer', (column) => column.notNull())
        .execute();
    },
  },
  '004-checksums': {
    async up({ schema }): Promise<void> {
      for (const table of ['matches', 'journal', 'snapshots']) {
        await schema.alterTable(table).addColumn('checksum', 'text').execute();
      }
      await schema
        .createTable('heads')
        .addColumn('match_id', 'text', (column) => column.primaryKey())
        .addColumn('seq', 'integer', (column) => column.notNull())
        .execute();
      await schema.createTable('ballast').addColumn('bytes', 'text').execute();
    },
  },
  '005-days': {
    async up({ schema }): Promise<void> {
      await schema
        .createTable('alarms')
        .addColumn('match_id', 'text', (column) => column.primaryKey())
        .addColumn('seq', 'integer', (column) => column.notNull())
        .addColumn('at', 'bigint', (column) => column.notNull())
        .execute();
      await schema.createIndex('alarms_due').on('alarms').column('at').execute();
      await schema
        .createTable('uptime')
        .addColumn('began', 'bigint', (column) => column.notNull())
        .addColumn('ended', 'bigint', (column) => column.notNull())
        .execute();
      await schema
        .createTable('channels')
        .addColumn('match_id', 'text', (column) => column.notNull())
        .addColumn('owner', 'integer', (column) => column.notNull())
        .addColumn('kind', 'text', (column) => column.notNull())
        .addColumn('target', 'text', (column) => column.notNull())
        .addColumn('trouble', 'text')
        .addPrimaryKeyConstraint('channels_key', ['match_id', 'owner', 'kind'])
        .execute();
      await schema
        .createTable('keys')
        .addColumn('name', 'text', (column) => column.primaryKey())
        .addColumn('value', 'text', (column) => column.notNull())
        .execute();
    },
  },
};

/** Unless it is told the schema, Kysely takes the tables of any other for its own. */
export async function migrate(db: Kysely<Tables>, schema?: string): Promise<void> {
  const provider = { getMigrations: async () => MIGRATIONS };
  const migrator = new Migrator({ db, provider, ...(schema && { migrationTableSchema: schema }) });
  const { error } = await migrator.migrateToLatest();
  if (!error) return;
  if (String(error).includes('previously executed migration')) {
    throw new Error('it was written by a newer version of Brink', { cause: error });
  }
  throw error;
}
