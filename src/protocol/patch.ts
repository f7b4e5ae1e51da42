import { isObject } from '../engine/json.ts';

/**
 * A change to a JSON value, as the journal stores it and sockets carry it. `[value]` replaces the value, and an object
 * changes it key by key, with 0 to remove a key. An array is changed by index, with its new size under `length`.
 */
export type Patch = [unknown] | { [key: string]: Patch | number };

export const REMOVED = 0;

/** Nothing when the two are equal. Undefined fields count as absent, and the order of keys is kept. */
export function makePatch(before: unknown, after: unknown): Patch | undefined {
  if (before === after) return undefined;
  if (Array.isArray(before) && Array.isArray(after)) return patchArray(before, after);
  return isObject(before) && isObject(after) ? patchObject(before, after) : [after ?? null];
}

/** Leaves `before` as it is, and shares with it every part that did not change. */
export function applyPatch<T>(before: T, patch: Patch): T {
  if (Array.isArray(patch)) return patch[0] as T;
  const after = (Array.isArray(before) ? [...before] : { ...before }) as Record<string, unknown>;
  for (const [key, change] of Object.entries(patch)) {
    if (typeof change !== 'number') after[key] = applyPatch(after[key], change);
    else if (Array.isArray(after)) after.length = change;
    else delete after[key];
  }
  return after as T;
}

type Changes = Exclude<Patch, [unknown]>;

function patchArray(before: readonly unknown[], after: readonly unknown[]): Patch | undefined {
  let changes: Changes | undefined = after.length < before.length ? { length: after.length } : undefined;
  for (let index = 0; index < after.length; index++) {
    const change: Patch | undefined = index < before.length ? makePatch(before[index], after[index]) : [after[index]];
    if (!change) continue;
    changes ??= {};
    changes[index] = change;
  }
  return changes;
}

function patchObject(before: Record<string, unknown>, after: Record<string, unknown>): Patch | undefined {
  let changes: Changes | undefined;
  const keys = Object.keys(after);
  let next = 0;
  for (const key in before) {
    const old = before[key];
    if (old === undefined) continue;
    while (next < keys.length && after[keys[next] as string] === undefined) next++;
    let change: Patch | number | undefined = REMOVED;
    if (keys[next] === key) {
      change = makePatch(old, after[key]);
      next++;
    } else if (Object.hasOwn(after, key) && after[key] !== undefined) {
      // Changing it key by key would leave the keys in another order, and rules may iterate over them.
      return [after];
    }
    if (change === undefined) continue;
    changes ??= {};
    changes[key] = change;
  }
  for (; next < keys.length; next++) {
    const key = keys[next] as string;
    if (after[key] === undefined) continue;
    changes ??= {};
    changes[key] = [after[key]];
  }
  return changes;
}
