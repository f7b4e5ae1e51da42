import { createContext, use, useMemo, useState, useSyncExternalStore } from 'react';
import { readStored, watchStored, writeStored } from './storage.ts';

/** Nobody comes back to a half-written line after this many others. */
const MOST_KEPT = 200;
const STORED_AS = 'kept';

type Entry = [name: string, value: unknown];
type Setter<Value> = (next: Value | undefined | ((last: Value) => Value)) => void;

/** Whose things are being kept: one person at one table, so that a lent phone shows nobody another's. */
export const KeptScope = createContext('');

/**
 * Like `useState`, but the value outlasts a change of screen or role, a reload and a locked phone, on this device. It is
 * plain JSON. Put in `name` whatever it belongs to, such as a decision's id. Setting nothing puts back `initial`.
 * What must count at a deadline goes to the server instead, through the table's `draft`.
 */
export function useKept<Value>(name: string, initial: Value): [Value, Setter<Value>] {
  const key = `${use(KeptScope)} ${name}`;
  const text = useSyncExternalStore(watchStored, () => JSON.stringify(read(key)));
  const value: Value | undefined = useMemo(() => text && JSON.parse(text), [text]);
  const set: Setter<Value> = (next) => {
    const kept = next instanceof Function ? next((read(key) as Value | undefined) ?? initial) : next;
    const others = entries().filter(([other]) => other !== key);
    writeStored(STORED_AS, kept === undefined ? others : [...others, [key, kept]].slice(-MOST_KEPT));
  };
  return [value === undefined ? initial : value, set];
}

/**
 * Clears what was kept as it is sent, and puts it back if it is refused. A command outlasts a reload by itself, so a form
 * that waited for the answer would come back filled in, to be sent twice.
 */
export async function sendKept<Value>(
  value: Value,
  set: (next: Value | undefined) => void,
  send: () => Promise<boolean>,
): Promise<boolean> {
  set(undefined);
  const saved = await send();
  if (!saved) set(value);
  return saved;
}

function entries(): Entry[] {
  return readStored<Entry[]>(STORED_AS) ?? [];
}

function read(key: string): unknown {
  return entries().find(([name]) => name === key)?.[1];
}

/** Outlasts a reload, but does not follow another window, since two may show two roles or two desks side by side. */
export function useKeptInWindow<Value>(name: string): [Value | undefined, (value: Value | undefined) => void] {
  const [kept, keep] = useKept<Value | undefined>(name, undefined);
  const [value, setValue] = useState(kept);
  const set = (to: Value | undefined): void => {
    setValue(to);
    keep(to);
  };
  return [value, set];
}
