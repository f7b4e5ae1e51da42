import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { type Command, Option } from 'commander';
import envPaths from 'env-paths';
import { Refusal } from '../engine/refusal.ts';
import type { Store } from '../store/store.ts';

export interface Storage {
  store: Store;
  /** Where it is, in words that hold no password. */
  place: string;
}

export function withStorageOptions(command: Command): Command {
  return command
    .option('--data <folder>', 'where matches are kept', envPaths('brink', { suffix: '' }).data)
    .addOption(new Option('--database-url <url>', 'keep them in PostgreSQL instead').env('DATABASE_URL'));
}

/** A `--data` that was typed overrides a `DATABASE_URL` that happens to be set. Each driver loads only when needed. */
export async function openStorage(command: Command, { visiting = false, existing = false } = {}): Promise<Storage> {
  const { data, databaseUrl } = command.opts<{ data: string; databaseUrl?: string }>();
  const typed = (option: string): boolean => command.getOptionValueSource(option) === 'cli';
  if (typed('databaseUrl') || (databaseUrl && !typed('data'))) {
    if (!databaseUrl || !/^postgres(ql)?:\/\//.test(databaseUrl)) {
      throw new Refusal('malformed', 'A database URL looks like postgres://user:password@host/database.');
    }
    const { openPostgres } = await import('../store/postgres.ts');
    return { store: await openPostgres(databaseUrl), place: 'PostgreSQL' };
  }
  const { DATABASE_FILE, openSqlite } = await import('../store/sqlite.ts');
  const place = resolve(data);
  if (existing && !existsSync(join(place, DATABASE_FILE)))
    throw new Error(`No matches are kept in ${place}. Check --data.`);
  return { store: await openSqlite(place, { visiting }), place };
}
