import { Command } from 'commander';
import { must } from '../engine/lists.ts';
import { listed, plural } from '../engine/words.ts';
import { games } from '../games/index.ts';
import { carryOutImport, type Outcome, type Plan, planImport } from '../match/saves/importing.ts';
import { normaliseCode } from '../protocol/limits.ts';
import { readArchive, writeArchive } from '../store/archive.ts';
import type { Store, WholeMatch } from '../store/store.ts';
import { openStorage, withStorageOptions } from './storage.ts';

const OUTCOMES: Record<Outcome, string> = {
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
  const id = (await store.idForCode(normaliseCode(typed))) ?? (await store.load(typed))?.match.id;
  if (id === undefined) throw new Error(`No match has the code or id "${typed}".`);
  return id;
}

async function write(command: Command, file: string, choose: (store: Store) => Promise<string[]>): Promise<void> {
  const { store } = await openStorage(command, { visiting: true, existing: true });
  async function* matches(ids: readonly string[]): AsyncGenerator<WholeMatch> {
    for (const id of ids) {
      const whole = await store.whole(id);
      if (whole) yield whole;
    }
  }
  try {
    const written = await writeArchive(file, matches(await choose(store)));
    console.log(`Wrote ${plural(written, 'match', 'matches')} to ${file}`);
  } finally {
    await store.close();
  }
}

/** The whole file is checked before anything is written. */
async function read(file: string, { replace = false }: { replace?: boolean }, command: Command): Promise<void> {
  const { store, place } = await openStorage(command, { visiting: !replace });
  try {
    const plans = new Map<string, Plan>();
    for await (const whole of readArchive(file))
      plans.set(whole.match.id, await planImport(store, games, whole, replace));
    const outcomes = [...plans.values()].map(({ outcome }) => outcome);
    // A server that has SQLite to itself would not notice that a match it holds in memory had moved on.
    if (!store.cluster && !replace && outcomes.includes('continued')) await (await openStorage(command)).store.close();
    for await (const whole of readArchive(file)) await carryOutImport(store, whole, must(plans.get(whole.match.id)));
    const counts = Object.entries(OUTCOMES).flatMap(([outcome, words]) => {
      const matches = outcomes.filter((one) => one === outcome).length;
      return matches > 0 ? `${plural(matches, 'match', 'matches')} ${words}` : [];
    });
    console.log(`${listed(counts) || 'No matches to bring'} in ${place}`);
  } finally {
    await store.close();
  }
}
