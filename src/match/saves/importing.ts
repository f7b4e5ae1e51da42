import type { Game } from '../../engine/game.ts';
import { must } from '../../engine/lists.ts';
import { Refusal } from '../../engine/refusal.ts';
import { makePatch } from '../../protocol/patch.ts';
import { Conflict, type Store, type WholeMatch } from '../../store/store.ts';
import { restore } from './saved.ts';

/** What bringing a match into a store does. `kept` is for a store that already has all of it, and perhaps more. */
export type Outcome = 'added' | 'continued' | 'kept' | 'replaced';

export interface Plan {
  outcome: Outcome;
  /** How many entries the store had when the two were compared. */
  entries: number;
}

/** Refuses a match that would not open, and one whose import would lose a move unless `replace` allows that. */
export async function planImport(
  store: Store,
  games: readonly Game[],
  incoming: WholeMatch,
  replace: boolean,
): Promise<Plan> {
  const { id, code } = incoming.match;
  requireOpens(incoming, games);
  const holder = await store.idForCode(code);
  if (holder !== undefined && holder !== id) throw codeTaken(code);
  const own = await store.whole(id);
  const outcome = own ? compare(own, incoming, replace) : 'added';
  if (outcome === 'replaced' && (await store.cluster?.isLeased(id))) {
    throw new Refusal('conflict', `Match ${code} is open on a node. Stop the nodes before you replace it.`);
  }
  return { outcome, entries: own?.entries.length ?? 0 };
}

/** A node that has played on since the plan was made holds the next entry's number, so two courses are never joined. */
export async function carryOutImport(store: Store, incoming: WholeMatch, plan: Plan): Promise<void> {
  const { match, entries, snapshots } = incoming;
  const isNew = ({ seq }: { seq: number }): boolean => seq > plan.entries;
  if (plan.outcome === 'replaced') await store.remove(match.id, incoming);
  else if (plan.outcome === 'added' && !(await store.create(incoming))) throw codeTaken(match.code);
  else if (plan.outcome === 'continued') {
    await store
      .append(match.id, entries.filter(isNew), snapshots.filter(isNew), match.format)
      .catch((error: unknown) => {
        throw error instanceof Conflict ? goneAnotherWay(match.code) : error;
      });
  }
}

function compare(own: WholeMatch, { match, entries }: WholeMatch, replace: boolean): Outcome {
  const shared = Math.min(own.entries.length, entries.length);
  const agree = !makePatch(own.entries.slice(0, shared), entries.slice(0, shared));
  if (agree && own.entries.length === shared) return entries.length > shared ? 'continued' : 'kept';
  if (replace) return 'replaced';
  if (agree) return 'kept';
  throw goneAnotherWay(match.code);
}

function codeTaken(code: string): Refusal {
  return new Refusal('conflict', `Another match here has the code ${code}.`);
}

function goneAnotherWay(code: string): Refusal {
  return new Refusal('conflict', `Match ${code} has gone another way here. To overwrite it, add --replace.`);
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
