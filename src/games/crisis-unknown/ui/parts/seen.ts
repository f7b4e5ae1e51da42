import { useEffect } from 'react';
import { UNLOADED } from '../../../../engine/log.ts';
import { useKeptFor } from './kept.ts';

/**
 * How many of a growing list this person has acknowledged. While some of the rest have yet to arrive, nothing counts as new,
 * or they would be acknowledged unread with the others.
 */
export function useSeen(what: string, items: readonly unknown[]): [seen: number, acknowledge: () => void] {
  const [seen, setSeen] = useKeptFor('game', `seen:${what}`, 0);
  useEffect(() => {
    // A rewind takes events away.
    if (seen > items.length) setSeen(items.length);
  });
  return [items.includes(UNLOADED, seen) ? items.length : seen, () => setSeen(items.length)];
}
