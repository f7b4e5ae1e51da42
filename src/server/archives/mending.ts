import type { Game } from '../../engine/game.ts';
import { best } from '../../engine/lists.ts';
import { requireSound } from '../../match/saves/soundness.ts';
import { Chain } from '../../store/chain.ts';
import { Damage } from '../../store/damage.ts';
import type { EntryRow, WholeMatch } from '../../store/store.ts';

/**
 * The last sound position that these copies of a match hold between them, if there is one. Each row is taken from the
 * first copy that has it unharmed, so a backup can fill a gap, and the entries after the gap then count again.
 */
export function mend(copies: readonly WholeMatch[], games: readonly Game[]): WholeMatch | undefined {
  // A row with no checksum may be harmed and not show it, so each copy gets a turn at being believed first.
  const tries = copies.flatMap(
    (first) => mendInOrder([first, ...copies.filter((copy) => copy !== first)], games) ?? [],
  );
  return best(tries, ({ head }) => head);
}

function mendInOrder(copies: readonly WholeMatch[], games: readonly Game[]): WholeMatch | undefined {
  const headers = copies.map(({ match }) => match);
  const start = firstSound(headers, Chain.startOf);
  if (!start) return undefined;
  const journals = copies.map(({ entries }) => new Map(entries.map((entry) => [entry.seq, entry])));
  const snapshots = copies.flatMap((copy) => copy.snapshots);
  const whole: WholeMatch = { match: start.row, entries: [], snapshots: [], head: 0 };
  for (let chain = start.result; ; ) {
    const snapshot = snapshots.find((one) => one.seq === chain.seq && chain.vouchesFor(one));
    if (snapshot) whole.snapshots.push(snapshot);
    const candidates: EntryRow[] = journals.flatMap((journal) => journal.get(chain.seq + 1) ?? []);
    const next = firstSound(candidates, (entry) => chain.follow(entry));
    if (!next) break;
    whole.head = whole.entries.push(next.row);
    chain = next.result;
  }
  return firstSound(shortenings(whole), (shorter) => requireSound(shorter, games))?.row;
}

/** Rows with no checksums show their damage only by not opening, so the match is tried as of each earlier snapshot. */
function shortenings(whole: WholeMatch): WholeMatch[] {
  const asOf = whole.snapshots.map(({ seq }, index) => ({
    ...whole,
    entries: whole.entries.slice(0, seq),
    snapshots: whole.snapshots.slice(0, index + 1),
    head: seq,
  }));
  return [whole, ...asOf.reverse()];
}

function firstSound<Row, Result>(
  rows: readonly Row[],
  check: (row: Row) => Result,
): { row: Row; result: Result } | undefined {
  for (const row of rows) {
    try {
      return { row, result: check(row) };
    } catch (error) {
      if (!(error instanceof Damage)) throw error;
    }
  }
  return undefined;
}
