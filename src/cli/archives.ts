import { Command } from 'commander';
import { listed, plural } from '../engine/words.ts';
import { games } from '../games/index.ts';
import { carryOutImport, type ImportOutcome, type ImportPlan, planImport } from '../match/saves/importing.ts';
import { requireSound, whyUnsound } from '../match/saves/soundness.ts';
import { normaliseCode } from '../protocol/limits.ts';
import { backUp } from '../server/archives/backup.ts';
import { readArchive } from '../store/archive.ts';
import { Damage } from '../store/damage.ts';
import type { Store } from '../store/store.ts';
import { openStorage, withStorageOptions } from './storage.ts';

const OUTCOMES: Record<ImportOutcome, string> = {
  added: 'added',
  continued: 'brought up to date',
  kept: 'already kept',
  replaced: 'replaced',
};

/** A backup and an exported match are the same kind of file. */
export function archiveCommands(): Command[] {
  return [
    new Command('backup')
      .description('write every match to a file, even while the server runs')
      .argument('<file>')
      .action((file: string, _flags, command: Command) => write(command, file, (store) => store.ids())),
    reader('restore', 'bring back the matches in a backup'),
    new Command('export')
      .description('write one match to a file, even while it is being played')
      .argument('<match>', 'its code or id')
      .argument('<file>')
      .action((match: string, file: string, _flags, command: Command) =>
        write(command, file, async (store) => [await idOf(store, match)]),
      ),
    reader('import', 'bring in an exported match, with its code and everyone’s seats'),
  ].map(withStorageOptions);
}

function reader(name: string, description: string): Command {
  return new Command(name)
    .description(description)
    .argument('<file>')
    .option('--replace', 'overwrite a match that has gone further, or another way, here')
    .action(read);
}

export async function idOf(store: Store, typed: string): Promise<string> {
  const id = (await store.idForCode(normaliseCode(typed))) ?? (await store.ids()).find((one) => one === typed);
  if (id === undefined) throw new Error(`No match has the code or id "${typed}".`);
  return id;
}

async function write(command: Command, file: string, choose: (store: Store) => Promise<string[]>): Promise<void> {
  const { store } = await openStorage(command, { visiting: true, existing: true });
  try {
    const { written, problems } = await backUp(store, games, await choose(store), file, Date.now());
    console.log(`Wrote ${plural(written, 'match', 'matches')} to ${file}`);
    fail(problems);
  } finally {
    await store.close();
  }
}

/** The whole file is checked before anything is written. A match in it that would not open is named, and left out. */
async function read(file: string, { replace = false }: { replace?: boolean }, command: Command): Promise<void> {
  const { store, place } = await openStorage(command, { visiting: !replace });
  try {
    const plans = new Map<string, ImportPlan>();
    const problems: string[] = [];
    const skip = (which: string): unknown =>
      problems.push(`Match ${which} is damaged: it cannot be read. It was left out.`);
    for await (const whole of readArchive(file, skip)) {
      try {
        requireSound(whole, games);
      } catch (error) {
        problems.push(`${whyUnsound(error, whole.match.code)} It was left out.`);
        continue;
      }
      const { id, code } = whole.match;
      try {
        plans.set(id, await planImport(store, whole, replace));
      } catch (error) {
        if (!(error instanceof Damage)) throw error;
        problems.push(
          `Match ${code} is damaged here: ${error.fault}. Mend it with “brink recover ${code} --from ${file}”, or restore to another --data folder.`,
        );
      }
    }
    const outcomes = [...plans.values()].map(({ outcome }) => outcome);
    // A server that has SQLite to itself would not notice that a match it holds in memory had moved on.
    if (!store.cluster && !replace && outcomes.includes('continued')) await (await openStorage(command)).store.close();
    for await (const whole of readArchive(file, () => {})) {
      const plan = plans.get(whole.match.id);
      if (plan) await carryOutImport(store, whole, plan);
    }
    const counts = Object.entries(OUTCOMES).flatMap(([outcome, words]) => {
      const matches = outcomes.filter((one) => one === outcome).length;
      return matches > 0 ? `${plural(matches, 'match', 'matches')} ${words}` : [];
    });
    if (counts.length > 0 || problems.length === 0)
      console.log(`${listed(counts) || 'No matches to bring'} in ${place}`);
    fail(problems);
  } finally {
    await store.close();
  }
}

function fail(problems: readonly string[]): void {
  for (const problem of problems) console.error(`error: ${problem}`);
  if (problems.length > 0) process.exitCode = 1;
}
