import type { MatchRef } from '../../protocol/messages.ts';
import { verify } from '../../store/chain.ts';
import { Damage } from '../../store/damage.ts';
import type { Store } from '../../store/store.ts';
import { FORMAT, type Header } from '../record.ts';
import { latestRecord } from './saved.ts';

export interface Deletion {
  deleted: MatchRef[];
  /** The earlier games and rematches that stay, and hold the same names. */
  kept: MatchRef[];
}

interface Links extends MatchRef {
  host: number | undefined;
  previous: MatchRef | undefined;
  rematch: MatchRef | null;
  rehearsals: MatchRef[];
}

/**
 * Deletes a match for good, with its rehearsals. An earlier game or a rematch is a game of its own, so it goes only if
 * the whole `series` is asked for, and if a `host` is asking, only if they host that too. People keep their ids across one.
 */
export async function deleteMatch(
  store: Store,
  id: string,
  { series, host }: { series: boolean; host?: number },
): Promise<Deletion> {
  const first = await linksOf(store, id);
  if (!first) return { deleted: [], kept: [] };
  const others: Links[] = [];
  for (const way of ['previous', 'rematch'] as const) {
    for (let next = first[way]; next; ) {
      const links = await linksOf(store, next.id);
      if (links) others.push(links);
      next = links?.[way];
    }
  }
  const going = [first, ...others.filter((other) => series && (host === undefined || other.host === host))];
  const deleted = [...going.map(refOf), ...going.flatMap(({ rehearsals }) => rehearsals)];
  await store.erase(deleted.map((ref) => ref.id));
  return { deleted, kept: others.filter((other) => !going.includes(other)).map(refOf) };
}

/** A match that will not open can be deleted all the same, though what it led to is then unknown. */
async function linksOf(store: Store, id: string): Promise<Links | undefined> {
  const unlinked: Links = { id, code: '', host: undefined, previous: undefined, rematch: null, rehearsals: [] };
  try {
    const saved = await store.load(id);
    if (!saved) return undefined;
    unlinked.code = saved.match.code;
    if (saved.match.format > FORMAT) return unlinked;
    verify(saved);
    const { host = 0, rematch, rehearsals = [] } = latestRecord(saved);
    return { ...unlinked, host, rematch, rehearsals, previous: (JSON.parse(saved.match.header) as Header).previous };
  } catch (error) {
    if (error instanceof Damage) return unlinked;
    throw error;
  }
}

function refOf({ id, code }: MatchRef): MatchRef {
  return { id, code };
}
