import { useEffect } from 'react';
import { useKeptFor } from './kept.ts';

/** How many events this person has acknowledged. */
export function useSeen(what: string, events: number): [seen: number, acknowledge: () => void] {
  const [seen, setSeen] = useKeptFor('game', `seen:${what}`, 0);
  useEffect(() => {
    // A rewind takes events away.
    if (seen > events) setSeen(events);
  });
  return [seen, () => setSeen(events)];
}
