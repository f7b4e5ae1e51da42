/** Stands in when the browser will not store anything, so that a game still works until the page is closed. */
const unsaved = new Map<string, unknown>();

export function readStored<Value>(name: string): Value | undefined {
  if (unsaved.has(name)) return unsaved.get(name) as Value;
  try {
    return JSON.parse(localStorage.getItem(`brink:${name}`) ?? 'null') ?? undefined;
  } catch {
    return undefined;
  }
}

export function writeStored(name: string, value: unknown): void {
  try {
    localStorage.setItem(`brink:${name}`, JSON.stringify(value));
    unsaved.delete(name);
  } catch {
    unsaved.set(name, value);
  }
}
