import { createInterface } from 'node:readline/promises';
import { Command } from 'commander';
import { Refusal } from '../engine/refusal.ts';
import { listed } from '../engine/words.ts';
import { deleteMatch } from '../match/saves/deletion.ts';
import type { MatchRef } from '../protocol/messages.ts';
import { idOf } from './archives.ts';
import { backupFolder, openStorage, withBackupOption, withStorageOptions } from './storage.ts';

export function deleteCommand(): Command {
  return withBackupOption(withStorageOptions(new Command('delete')))
    .description('delete a match for good, with its names, chat and automatic backups, even while the server runs')
    .argument('<match>', 'its code or id')
    .option('--series', 'its earlier games and rematches too')
    .option('--yes', 'do not ask first, at a terminal')
    .action(deleteForGood);
}

async function deleteForGood(match: string, flags: { series?: true; yes?: true }, command: Command): Promise<void> {
  const backups = await backupFolder(command);
  const { store } = await openStorage(command, { visiting: true, existing: true });
  try {
    const id = await idOf(store, match);
    if (!flags.yes && process.stdin.isTTY) await confirm(match);
    const { deleted, kept } = await deleteMatch(store, id, { series: flags.series === true });
    await backups.remove(deleted.map((ref) => ref.id));
    console.log(`Deleted ${codesOf(deleted)} for good.`);
    if (kept.length > 0) console.log(`The same names are still in ${codesOf(kept)}, of the same series.`);
  } finally {
    await store.close();
  }
}

async function confirm(match: string): Promise<void> {
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await terminal
    .question(`Delete ${match}? It cannot be undone. [y/N] `)
    .finally(() => terminal.close());
  if (!/^y(es)?$/i.test(answer.trim())) throw new Refusal('conflict', 'Nothing was deleted.');
}

function codesOf(refs: readonly MatchRef[]): string {
  return listed(refs.map(({ id, code }) => code || id));
}
