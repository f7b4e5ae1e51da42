import type { Game } from '../../engine/game.ts';
import { must } from '../../engine/lists.ts';
import { expiryOf } from '../../match/saves/expiry.ts';
import { requireSound, whyUnsound } from '../../match/saves/soundness.ts';
import { readArchive, whatIsAt, writeArchive } from '../../store/archive.ts';
import { type Chain, verify } from '../../store/chain.ts';
import { Damage } from '../../store/damage.ts';
import type { Store, WholeMatch } from '../../store/store.ts';

export interface Backup {
  written: number;
  /** A line for each match that was left out. */
  problems: string[];
}

/** A match in the file that is to be replaced. */
interface Earlier {
  code: string;
  chain: Chain;
  expires: number | null;
}

/**
 * Writes every sound match to a file, and names the others. An archive that is there is replaced only by one that holds
 * all of its moves, so its copy of a match that has since been damaged is carried over.
 */
export async function backUp(
  store: Store,
  games: readonly Game[],
  ids: readonly string[],
  path: string,
  now: number,
): Promise<Backup> {
  const earlier = await earlierAt(path);
  const backup: Backup = { written: 0, problems: [] };
  const carried = new Set<string>();

  async function sound(id: string): Promise<WholeMatch | undefined> {
    let whole: WholeMatch | undefined;
    try {
      whole = await store.whole(id);
      if (whole) requireSound(whole, games);
      return whole;
    } catch (error) {
      const code = earlier.get(id)?.code ?? whole?.match.code ?? id;
      const fate = earlier.delete(id) && carried.add(id) ? 'The file keeps its earlier copy.' : 'It was left out.';
      const offer = error instanceof Damage ? ` “brink recover ${id}” goes back to its last sound position.` : '';
      backup.problems.push(`${whyUnsound(error, code)} ${fate}${offer}`);
      return undefined;
    }
  }

  async function* matches(): AsyncGenerator<WholeMatch> {
    for (const id of ids) {
      const whole = await sound(id);
      if (!whole) continue;
      const { chain } = earlier.get(id) ?? {};
      if (chain && verify(whole)[chain.seq]?.checksum === chain.checksum) earlier.delete(id);
      backup.written++;
      yield whole;
    }
    // The server deletes an idle lobby by design, and that must not stop a nightly backup.
    const [lost, ...others] = [...earlier.values()].filter(({ expires }) => expires === null || expires > now);
    const more = others.length > 0 ? ` and ${others.length} more` : '';
    if (lost)
      throw new Error(`it holds moves of match ${lost.code}${more} that this one would not. Choose another name.`);
    if (backup.written === 0 && backup.problems.length > 0) throw new Error(backup.problems.join(' '));
    if (carried.size === 0) return;
    for await (const whole of readArchive(path)) if (carried.has(whole.match.id)) yield whole;
  }

  await writeArchive(path, matches());
  return backup;
}

async function earlierAt(path: string): Promise<Map<string, Earlier>> {
  const found = await whatIsAt(path);
  if (found === 'other') throw new Error(`${path} exists and is not a Brink archive. Choose another name.`);
  const earlier = new Map<string, Earlier>();
  if (found === 'nothing') return earlier;
  try {
    for await (const whole of readArchive(path)) {
      const { id, code } = whole.match;
      earlier.set(id, { code, chain: must(verify(whole).at(-1)), expires: expiryOf(whole) });
    }
  } catch (error) {
    throw new Error(`${path} cannot be read in full, and may hold moves that nothing else does. Choose another name.`, {
      cause: error,
    });
  }
  return earlier;
}
