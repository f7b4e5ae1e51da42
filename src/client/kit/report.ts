import { useLayoutEffect, useSyncExternalStore } from 'react';

/** A value that one part of the page reports to another, for as long as the reporter is shown. */
export interface Report<Value> {
  useReport(value: Value | undefined): void;
  useValue(): Value | undefined;
  now(): Value | undefined;
}

export function makeReport<Value>(): Report<Value> {
  /** Of several reporters, the latest counts. */
  let reported: { value: Value }[] = [];
  const readers = new Set<() => void>();
  const now = (): Value | undefined => reported.at(-1)?.value;
  const set = (next: typeof reported): void => {
    reported = next;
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
        const own = { value };
        set([...reported, own]);
        return () => set(reported.filter((other) => other !== own));
      }, [value]),
  };
}

/** For a table that acts events out one at a time: how many it has got through, so that the log spoils nothing. */
export const shownEvents: Report<number> = makeReport();
