import { isObject } from '../engine/json.ts';

/**
 * A change to a JSON value, as the journal stores it and sockets carry it. `[value]` replaces the value. Any other
 * patch is a list of pairs, each a place in the value and what becomes of it:
 *
 * - A place is an array's index, or -1 for its length. In an object it is a key, or the position of one that it has.
 * - What becomes of it is a patch, a bare string, number, boolean or null, or `[]` for its removal.
 *
 * So `[0, 2, "deck", [-1, 1]]` turns `{turn: 1, deck: [7, 8]}` into `{turn: 2, deck: [7]}`.
 */
export type Patch = unknown[];

export const REMOVED: Patch = [];
const LENGTH = -1;

/** Nothing when the two are equal. Undefined fields count as absent, and the order of keys is kept. */
export function makePatch(before: unknown, after: unknown): Patch | undefined {
  if (before === after) return undefined;
  if (Array.isArray(before) && Array.isArray(after)) return patchArray(before, after);
  return isObject(before) && isObject(after) ? patchObject(before, after) : [after ?? null];
}

/** Leaves `before` as it is, and shares with it every part that did not change. */
export function applyPatch<T>(before: T, patch: Patch): T {
  if (patch.length < 2) return patch.length === 0 ? before : (patch[0] as T);
  const after = (Array.isArray(before) ? [...before] : { ...before }) as Record<string, unknown>;
  const keys = Array.isArray(after) ? undefined : Object.keys(after).filter((key) => after[key] !== undefined);
  for (let pair = 0; pair < patch.length; pair += 2) {
    const [place, change] = [patch[pair] as string | number, patch[pair + 1]];
    const key = place === LENGTH ? 'length' : typeof place === 'number' && keys ? String(keys[place]) : place;
    if (!Array.isArray(change)) after[key] = change;
    else if (change.length === 0) delete after[key];
    else after[key] = applyPatch(after[key], change);
  }
  return after as T;
}

function patchArray(before: readonly unknown[], after: readonly unknown[]): Patch | undefined {
  let pairs: Patch | undefined = after.length < before.length ? [LENGTH, after.length] : undefined;
  for (let index = 0; index < after.length; index++) {
    if (index >= before.length) pairs = add(pairs, index, [after[index] ?? null]);
    else if (before[index] !== after[index]) pairs = add(pairs, index, makePatch(before[index], after[index]));
  }
  return pairs;
}

function patchObject(before: Record<string, unknown>, after: Record<string, unknown>): Patch | undefined {
  let pairs: Patch | undefined;
  const keys = Object.keys(after);
  let next = 0;
  let position = -1;
  for (const key in before) {
    const old = before[key];
    if (old === undefined) continue;
    position++;
    while (keys[next] !== key && next < keys.length && after[keys[next] as string] === undefined) next++;
    if (keys[next] === key) {
      next++;
      const value = after[key];
      if (value !== old) pairs = add(pairs, position, value === undefined ? REMOVED : makePatch(old, value));
    } else if (Object.hasOwn(after, key) && after[key] !== undefined) {
      // Changing it key by key would leave the keys in another order, and rules may iterate over them.
      return [after];
    } else pairs = add(pairs, position, REMOVED);
  }
  for (; next < keys.length; next++) {
    const key = keys[next] as string;
    if (after[key] !== undefined) pairs = add(pairs, key, [after[key]]);
  }
  return pairs;
}

function add(pairs: Patch | undefined, place: string | number, change: Patch | undefined): Patch | undefined {
  if (!change) return pairs;
  const bare = change.length === 1 && (typeof change[0] !== 'object' || change[0] === null);
  const longer = pairs ?? [];
  longer.push(place, bare ? change[0] : change);
  return longer;
}
