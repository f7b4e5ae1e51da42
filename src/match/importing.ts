import type { Game } from '../engine/game.ts';
import { must } from '../engine/lists.ts';
import { Refusal } from '../engine/refusal.ts';
import { makePatch } from '../protocol/patch.ts';
import type { Store, WholeMatch } from '../store/store.ts';
import { restore } from './saved.ts';

/** What bringing a match into a store would do. `kept` is for a store that already has all of it, and perhaps more. */
export type Import = 'added' | 'continued' | 'kept' | 'replaced';

/** Refuses a match that would not open, and one whose import would lose a move unless `replace` allows that. */
export async function planImport(
  store: Store,
  games: readonly Game[],
  incoming: WholeMatch,
  replace: boolean,
): Promise<Import> {
  const { id, code } = incoming.match;
  requireOpens(incoming, games);
  const holder = await store.idForCode(code);
  if (holder !== undefined && holder !== id) throw new Refusal('conflict', `Another match here has the code ${code}.`);
  const own = await store.whole(id);
  if (!own) return 'added';
  const shared = Math.min(own.entries.length, incoming.entries.length);
  const agree = !makePatch(own.entries.slice(0, shared), incoming.entries.slice(0, shared));
  if (agree && own.entries.length === incoming.entries.length) return 'kept';
  if (agree && own.entries.length === shared) return 'continued';
  if (!replace) {
    if (agree) return 'kept';
    throw new Refusal('conflict', `Match ${code} has gone another way here. To overwrite it, add --replace.`);
  }
  if (await store.cluster?.isLeased(id)) {
    throw new Refusal('conflict', `Match ${code} is open on a node. Stop the nodes before you replace it.`);
  }
  return 'replaced';
}

export async function carryOutImport(store: Store, incoming: WholeMatch, plan: Import): Promise<void> {
  const { match, entries, snapshots } = incoming;
  if (plan === 'replaced') await store.remove(match.id, incoming);
  else if (plan === 'continued') {
    const own = must(await store.load(match.id)).entries.length;
    const isNew = ({ seq }: { seq: number }): boolean => seq > own;
    await store.append(match.id, entries.filter(isNew), snapshots.filter(isNew));
  } else if (plan === 'added' && !(await store.create(incoming))) {
    throw new Refusal('conflict', `Another match here has the code ${match.code}.`);
  }
}

function requireOpens({ match, entries, snapshots }: WholeMatch, games: readonly Game[]): void {
  const snapshot = must(snapshots.at(-1));
  const saved = entries.map((entry) => ({ ...entry, patch: entry.seq > snapshot.seq ? entry.patch : null }));
  try {
    restore({ match, snapshot, entries: saved }, games);
  } catch (error) {
    throw error instanceof Refusal ? error : new Error(`Match ${match.code} is damaged.`, { cause: error });
  }
}
