import { Refusal } from '../../engine/refusal.ts';
import { type Chain, verify } from '../../store/chain.ts';
import { Damage } from '../../store/damage.ts';
import { Conflict, type Store, type WholeMatch } from '../../store/store.ts';
import { keepsDeadlines } from './saved.ts';

/** What bringing a match into a store does. `kept` is for a store that already has all of it, and perhaps more. */
export type ImportOutcome = 'added' | 'continued' | 'kept' | 'replaced';

export interface ImportPlan {
  outcome: ImportOutcome;
  /** How many entries the store had when the two were compared. */
  entries: number;
}

/** For a match that is known to be sound. Refuses one whose import would lose a move, unless `replace` allows that. */
export async function planImport(store: Store, incoming: WholeMatch, replace: boolean): Promise<ImportPlan> {
  const { id, code } = incoming.match;
  const holder = await store.idForCode(code);
  if (holder !== undefined && holder !== id) throw codeTaken(code);
  const own = await journalOf(store, incoming, replace);
  const outcome = own ? compare(own, incoming, replace) : 'added';
  if (outcome === 'replaced') await requireClosed(store, incoming);
  return { outcome, entries: own ? own.length - 1 : 0 };
}

export async function requireClosed(store: Store, { match }: WholeMatch): Promise<void> {
  if (await store.cluster?.isLeased(match.id))
    throw new Refusal('conflict', `Match ${match.code} is open on a node. Stop the nodes before you replace it.`);
}

/** A node that has played on since the plan was made holds the next entry's number, so two courses are never joined. */
export async function carryOutImport(store: Store, incoming: WholeMatch, plan: ImportPlan): Promise<void> {
  const { match, entries, snapshots } = incoming;
  const isNew = ({ seq }: { seq: number }): boolean => seq > plan.entries;
  const wakes = keepsDeadlines(match);
  if (plan.outcome === 'replaced') await store.remove(match.id, incoming, { wakes });
  else if (plan.outcome === 'added' && !(await store.create(incoming, { wakes }))) throw codeTaken(match.code);
  else if (plan.outcome === 'continued') {
    const appending = store.append(match.id, entries.filter(isNew), snapshots.filter(isNew), {
      format: match.format,
      wakes,
    });
    await appending.catch((error: unknown) => {
      throw error instanceof Conflict ? goneAnotherWay(match.code) : error;
    });
  }
}

/** The store's own copy. One that is damaged may be replaced, and then counts as agreeing with nothing. */
async function journalOf(store: Store, { match }: WholeMatch, replace: boolean): Promise<Chain[] | undefined> {
  try {
    const own = await store.whole(match.id);
    return own && verify(own);
  } catch (error) {
    if (replace && error instanceof Damage) return [];
    throw error;
  }
}

function compare(own: readonly Chain[], incoming: WholeMatch, replace: boolean): ImportOutcome {
  const { match } = incoming;
  const theirs = verify(incoming);
  const shared = Math.min(own.length, theirs.length);
  const agree = shared > 0 && own[shared - 1]?.checksum === theirs[shared - 1]?.checksum;
  if (agree && own.length === shared) return theirs.length > shared ? 'continued' : 'kept';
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
