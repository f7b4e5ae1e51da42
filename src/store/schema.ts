import { type Kysely, type Migration, Migrator } from 'kysely';
import type { EntryRow, MatchRow, SnapshotRow } from './store.ts';

export interface Tables {
  matches: MatchRow;
  journal: EntryRow & { match_id: string };
  snapshots: SnapshotRow & { match_id: string };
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
};

export async function migrate(db: Kysely<Tables>): Promise<void> {
  const migrator = new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } });
  const { error } = await migrator.migrateToLatest();
  if (!error) return;
  if (String(error).includes('previously executed migration')) {
    throw new Error('it was written by a newer version of Brink', { cause: error });
  }
  throw error;
}
