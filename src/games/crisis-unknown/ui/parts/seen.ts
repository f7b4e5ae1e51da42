import { useState } from 'react';
import { readStored, writeStored } from '../../../../client/kit/storage.ts';

/** How many events this device has acknowledged at this table. It outlasts a reload and a change of role. */
export function useSeen(what: string, events: number): [seen: number, acknowledge: () => void] {
  const key = `seen:${location.pathname}:${what}`;
  const [seen, setSeen] = useState(() => readStored<number>(key) ?? 0);
  const acknowledge = (): void => {
    writeStored(key, events);
    setSeen(events);
  };
  // A rewind takes events away.
  if (seen > events) acknowledge();
  return [seen, acknowledge];
}
