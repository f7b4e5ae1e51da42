import { ON_DEVICE } from './site.ts';

type StorageArea = 'localStorage' | 'sessionStorage';

/** A server has the static site on its own origin, and neither has the other's tables. */
const PREFIX = ON_DEVICE ? 'brink-device' : 'brink';

/** Stands in when the browser will not store anything, so that a game still works until the page is closed. */
const unsaved = new Map<string, unknown>();

const watchers = new Set<() => void>();

export function readStored<Value>(name: string): Value | undefined {
  return unsaved.has(name) ? (unsaved.get(name) as Value) : read('localStorage', name);
}

export function writeStored(name: string, value: unknown): void {
  if (write('localStorage', name, value)) unsaved.delete(name);
  else unsaved.set(name, value);
  for (const watcher of watchers) watcher();
}

/** Tells of each change to what is stored, by this tab or another, until the function that it returns is called. */
export function watchStored(watcher: () => void): () => void {
  watchers.add(watcher);
  window.addEventListener('storage', watcher);
  return () => {
    watchers.delete(watcher);
    window.removeEventListener('storage', watcher);
  };
}

/** What only this tab keeps, across its reloads. */
export function readForTab<Value>(name: string): Value | undefined {
  return read('sessionStorage', name);
}

/** Says whether the browser has stored it. */
export function writeForTab(name: string, value: unknown): boolean {
  return write('sessionStorage', name, value);
}

function read<Value>(area: StorageArea, name: string): Value | undefined {
  try {
    return JSON.parse(window[area].getItem(`${PREFIX}:${name}`) ?? 'null') ?? undefined;
  } catch {
    return undefined;
  }
}

function write(area: StorageArea, name: string, value: unknown): boolean {
  try {
    if (value === undefined) window[area].removeItem(`${PREFIX}:${name}`);
    else window[area].setItem(`${PREFIX}:${name}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
