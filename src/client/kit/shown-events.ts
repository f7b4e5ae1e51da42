import { useLayoutEffect, useSyncExternalStore } from 'react';

let shown: number | undefined;
const readers = new Set<() => void>();

/** For a table that acts events out one at a time: how many it has got through, so that the log spoils nothing. */
export function useReportShown(events: number): void {
  useLayoutEffect(() => {
    report(events);
    return () => report(undefined);
  }, [events]);
}

/** How many events the table has shown, unless it shows them all as they come. */
export function useShownEvents(): number | undefined {
  return useSyncExternalStore(subscribe, () => shown);
}

function report(events: number | undefined): void {
  shown = events;
  for (const reader of readers) reader();
}

function subscribe(reader: () => void): () => void {
  readers.add(reader);
  return () => readers.delete(reader);
}
