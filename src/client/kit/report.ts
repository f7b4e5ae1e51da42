import { useLayoutEffect, useSyncExternalStore } from 'react';

/** A value that a game's table reports to the frame round it, for as long as the reporter is shown. */
export interface Report<Value> {
  useReport(value: Value | undefined): void;
  useValue(): Value | undefined;
  now(): Value | undefined;
}

export function makeReport<Value>(): Report<Value> {
  let current: Value | undefined;
  const readers = new Set<() => void>();
  const now = (): Value | undefined => current;
  const set = (value: Value | undefined): void => {
    current = value;
    for (const reader of readers) reader();
  };
  const subscribe = (reader: () => void): (() => void) => {
    readers.add(reader);
    return () => readers.delete(reader);
  };
  return {
    now,
    useValue: () => useSyncExternalStore(subscribe, now),
    useReport: (value) =>
      useLayoutEffect(() => {
        if (value === undefined) return undefined;
        set(value);
        return () => set(undefined);
      }, [value]),
  };
}

/** For a table that acts events out one at a time: how many it has got through, so that the log spoils nothing. */
export const shownEvents: Report<number> = makeReport();
