import { isObject } from './json.ts';

/** A place in a JSON value that can be read or written. */
export interface Slot {
  holder: Record<string, unknown>;
  key: string;
}

/** Follows a dotted path to something that exists. An item of a list is named by its `id` or its index. */
export function slotAt(root: unknown, path: string): Slot | undefined {
  let slot: Slot | undefined = { holder: { root }, key: 'root' };
  for (const step of path.split('.')) slot = slot && slotIn(slot.holder[slot.key], step);
  return slot;
}

export function valueAt(root: unknown, path: string): unknown {
  const slot = slotAt(root, path);
  return slot?.holder[slot.key];
}

/** The dotted path of everything in a value, naming an item of a list by its `id` where it has one. */
export function pathsIn(value: unknown): string[] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, item]) => {
    const step = Array.isArray(value) && isObject(item) && typeof item.id === 'string' ? item.id : key;
    return [step, ...pathsIn(item).map((path) => `${step}.${path}`)];
  });
}

function slotIn(holder: unknown, step: string): Slot | undefined {
  if (typeof holder !== 'object' || holder === null) return undefined;
  const named = Array.isArray(holder) ? holder.findIndex((item) => isObject(item) && item.id === step) : -1;
  const key = named >= 0 ? String(named) : step;
  return Object.keys(holder).includes(key) ? { holder: holder as Slot['holder'], key } : undefined;
}
