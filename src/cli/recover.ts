import { Command } from 'commander';
import { plural } from '../engine/words.ts';
import { games } from '../games/index.ts';
import { requireClosed } from '../match/saves/importing.ts';
import { keepsDeadlines } from '../match/saves/saved.ts';
import { requireSound } from '../match/saves/soundness.ts';
import { normaliseCode } from '../protocol/limits.ts';
import { mend } from '../server/archives/mending.ts';
import { readArchive, whatIsAt, writeArchive } from '../store/archive.ts';
import type { BackupFolder } from '../store/backup-folder.ts';
import { Damage } from '../store/damage.ts';
import type { Store, WholeMatch } from '../store/store.ts';
import { idOf } from './archives.ts';
import { backupFolder, openStorage, withBackupOption, withStorageOptions } from './storage.ts';

interface RecoverFlags {
  from?: string;
  to?: string;
}

export function recoverCommand(): Command {
  return withBackupOption(withStorageOptions(new Command('recover')))
    .description('take a damaged match back to its last sound position, and keep a copy of it as it was')
    .argument('<match>', 'its code or id')
    .option('--from <file>', 'an archive to fill gaps from, beside the automatic backups')
    .option('--to <file>', 'write that position to a new archive, and change nothing here')
    .action(recover);
}

async function recover(typed: string, { from, to }: RecoverFlags, command: Command): Promise<void> {
  const folder = await backupFolder(command);
  const opened = await openStorage(command, { visiting: true, existing: true }).catch((error: Error) => error);
  if (opened instanceof Error) return fromBackupsAlone(folder, typed, { from, to }, opened);
  const { store } = opened;
  try {
    const known = await idOf(store, typed).catch(() => undefined);
    const spares = await backedUp(folder, known ?? typed, from);
    const { own, readable } = await ownCopy(store, known ?? spares[0]?.match.id ?? typed, spares[0]);
    if (own && readable && isSound(own) && to === undefined) {
      console.log(`Match ${own.match.code} is sound, and was left as it is.`);
      return;
    }
    const copies = [...(own ? [own] : []), ...spares];
    if (copies.length === 0 && readable) throw new Error(`No match has the code or id "${typed}".`);
    const mended = mend(copies, games);
    if (!mended) throw new Error(`No position of match ${typed} is sound here. Name a backup of it with --from.`);
    if (to !== undefined) await writeElsewhere(to, mended);
    else if (!readable) throw new Error(corruptDatabase(typed));
    else {
      await requireClosed(store, mended);
      await replace(command, folder, own, mended);
    }
    console.log(outcome(copies, mended));
  } finally {
    await store.close();
  }
}

/** For a database that will not open at all. */
async function fromBackupsAlone(
  folder: BackupFolder,
  typed: string,
  { from, to }: RecoverFlags,
  failure: Error,
): Promise<void> {
  const spares = await backedUp(folder, typed, from);
  const mended = mend(spares, games);
  if (!mended) throw failure;
  if (to === undefined) throw new Error(corruptDatabase(typed));
  await writeElsewhere(to, mended);
  console.log(`The database cannot be opened, so that is match ${mended.match.code} as of its latest backup.`);
}

async function ownCopy(
  store: Store,
  id: string,
  spare?: WholeMatch,
): Promise<{ own: WholeMatch | undefined; readable: boolean }> {
  try {
    return { own: await store.whole(id), readable: true };
  } catch (error) {
    if (!(error instanceof Damage)) throw error;
    return { own: await store.salvage(id, spare?.match), readable: false };
  }
}

function isSound(whole: WholeMatch): boolean {
  try {
    requireSound(whole, games);
    return true;
  } catch (error) {
    if (error instanceof Damage) return false;
    throw error;
  }
}

/** An automatic backup that cannot be read is passed over, but a file that was asked for by name is not. */
async function backedUp(folder: BackupFolder, match: string, from: string | undefined): Promise<WholeMatch[]> {
  const copies: WholeMatch[] = [];
  const take = async (file: string): Promise<void> => {
    for await (const whole of readArchive(file, () => {})) {
      if (whole.match.id === match || whole.match.code === normaliseCode(match)) copies.push(whole);
    }
  };
  if (from !== undefined) await take(from);
  for (const file of await folder.filesOf(match, normaliseCode(match))) await take(file).catch(() => undefined);
  return copies;
}

async function writeElsewhere(file: string, mended: WholeMatch): Promise<void> {
  if ((await whatIsAt(file)) !== 'nothing') throw new Error(`${file} exists. Choose another name.`);
  await writeArchive(file, [mended]);
  console.log(`Wrote 1 match to ${file}`);
}

/** It takes the store as its own, since a server that had the match in memory would play on from where it was. */
async function replace(
  command: Command,
  folder: BackupFolder,
  own: WholeMatch | undefined,
  mended: WholeMatch,
): Promise<void> {
  const { store } = await openStorage(command).catch((error: Error) => {
    throw /another Brink/.test(error.message) ? new Error('Stop the server first, and start it again after.') : error;
  });
  try {
    if (own) console.log(`The match as it was found is kept in ${await folder.setAside(own, mended)}`);
    await store.remove(mended.match.id, mended, { wakes: keepsDeadlines(mended.match) });
  } finally {
    await store.close();
  }
}

function corruptDatabase(typed: string): string {
  const steps = `Write each match out with “brink recover ${typed} --to FILE”, or all that it can read with “brink backup FILE”`;
  return `The database itself is corrupt. ${steps}, and restore them to a new one, with another --data folder.`;
}

function outcome(copies: readonly WholeMatch[], { match, entries }: WholeMatch): string {
  const known = Math.max(...copies.map(({ head, entries }) => Math.max(head, entries.at(-1)?.seq ?? 0)));
  if (known <= entries.length) return `Match ${match.code} is whole again, with nothing lost.`;
  const when = new Date(entries.at(-1)?.at ?? match.created).toLocaleString();
  const lost = plural(known - entries.length, 'later entry', 'later entries');
  return `Match ${match.code} goes on from entry ${entries.length}, of ${when}, without ${lost}.`;
}
