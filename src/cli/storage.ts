import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { type Command, Option } from 'commander';
import { Refusal } from '../engine/refusal.ts';
import { BackupFolder } from '../store/backup-folder.ts';
import type { Store } from '../store/store.ts';

export interface Storage {
  store: Store;
  /** Where it is, in words that hold no password. */
  place: string;
}

export function withStorageOptions(command: Command): Command {
  return command
    .option('--data <folder>', 'where matches are kept (default: your user’s data folder)')
    .addOption(new Option('--database-url <url>', 'keep them in PostgreSQL instead').env('DATABASE_URL'));
}

export function withBackupOption(command: Command): Command {
  return command.option('--backups <folder>', 'where halls are backed up (default: “backups” in the data folder)');
}

/** A node on PostgreSQL has one too, on its own machine. */
export async function backupFolder(command: Command): Promise<BackupFolder> {
  const { data, backups } = command.opts<{ data?: string; backups?: string }>();
  return new BackupFolder(resolve(backups ?? join(data ?? (await usualFolder('backups with --backups')), 'backups')));
}

/** A `--data` that was typed overrides a `DATABASE_URL` that happens to be set. Each driver loads only when needed. */
export async function openStorage(command: Command, { visiting = false, existing = false } = {}): Promise<Storage> {
  const { data, databaseUrl } = command.opts<{ data?: string; databaseUrl?: string }>();
  const typed = command.getOptionValueSource('databaseUrl') === 'cli';
  if (typed || (databaseUrl && data === undefined)) {
    if (!databaseUrl || !/^postgres(ql)?:\/\//.test(databaseUrl)) {
      const name = typed ? 'A database URL' : 'DATABASE_URL is set, and a good one';
      throw new Refusal('malformed', `${name} looks like postgres://user:password@host/database.`);
    }
    const { openPostgres } = await import('../store/postgres.ts');
    return { store: await openPostgres(databaseUrl, { existing }), place: 'PostgreSQL' };
  }
  const { DATABASE_FILE, openSqlite } = await import('../store/sqlite.ts');
  const place = resolve(data ?? (await usualFolder('matches with --data')));
  if (existing && !existsSync(join(place, DATABASE_FILE)))
    throw new Error(`No matches are kept in ${place}. Check --data.`);
  return { store: await openSqlite(place, { visiting }), place };
}

/** Loading the library fails for a user with no home, as a service's often is. */
async function usualFolder(what: string): Promise<string> {
  const { default: envPaths } = await import('env-paths').catch(() => {
    throw new Error(`This user has no home folder. Say where to keep ${what}.`);
  });
  return envPaths('brink', { suffix: '' }).data;
}
