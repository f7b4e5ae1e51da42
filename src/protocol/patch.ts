import { isObject } from '../engine/json.ts';

/**
 * A change to a JSON value, as the journal stores it and sockets carry it. `[value]` replaces the value. Any other
 * patch is a list of pairs, each a place in the value and what becomes of it:
 *
 * - A place in an array is an index, -1 for its length, or -2 less an index for a new item before that one. In an
 *   object it is a key, or the position of one that it has.
 * - What becomes of it is a patch, a bare string, number, boolean or null, or `[]` for its removal.
 * - Pairs apply in turn, so an index counts the items that earlier pairs have put in or taken out.
 *
 * So `[0, 2, "deck", [-1, 1]]` turns `{turn: 1, deck: [7, 8]}` into `{turn: 2, deck: [7]}`.
 */
export type Patch = unknown[];

export const REMOVED: Patch = [];
const LENGTH = -1;
const FIRST_GAP = -2;

/** Nothing when the two are equal. Undefined fields count as absent, and the order of keys is kept. */
export function makePatch(before: unknown, after: unknown): Patch | undefined {
  if (before === after) return undefined;
  if (Array.isArray(before) && Array.isArray(after)) return patchArray(before, after);
  return isObject(before) && isObject(after) ? patchObject(before, after) : [after ?? null];
}

/** Leaves `before` as it is, and shares with it every part that did not change. */
export function applyPatch<T>(before: T, patch: Patch): T {
  if (patch.length < 2) return patch.length === 0 ? before : (patch[0] as T);
  return (
    Array.isArray(before)
      ? applyToArray([...before], patch)
      : applyToObject({ ...before } as Record<string, unknown>, patch)
  ) as T;
}

function applyToArray(items: unknown[], patch: Patch): unknown[] {
  for (let pair = 0; pair < patch.length; pair += 2) {
    const place = patch[pair] as number;
    const change = patch[pair + 1];
    if (place === LENGTH) items.length = change as number;
    else if (place <= FIRST_GAP) items.splice(FIRST_GAP - place, 0, changed(undefined, change));
    else if (isRemoval(change)) items.splice(place, 1);
    else items[place] = changed(items[place], change);
  }
  return items;
}

function applyToObject(fields: Record<string, unknown>, patch: Patch): Record<string, unknown> {
  const keys = Object.keys(fields).filter((key) => fields[key] !== undefined);
  for (let pair = 0; pair < patch.length; pair += 2) {
    const place = patch[pair] as string | number;
    const change = patch[pair + 1];
    const key = typeof place === 'number' ? String(keys[place]) : place;
    if (isRemoval(change)) delete fields[key];
    else fields[key] = changed(fields[key], change);
  }
  return fields;
}

function isRemoval(change: unknown): boolean {
  return Array.isArray(change) && change.length === 0;
}

function changed(before: unknown, change: unknown): unknown {
  return Array.isArray(change) ? applyPatch(before, change) : change;
}

/** Items that have ids are matched by them, so that one which comes or goes does not change all that follow it. */
function patchArray(before: readonly unknown[], after: readonly unknown[]): Patch | undefined {
  let pairs: Patch | undefined;
  let from = 0;
  for (let index = 0; index < after.length; index++, from++) {
    const item = after[index];
    if (from >= before.length) pairs = add(pairs, index, [item ?? null]);
    else if (before[from] !== item) {
      const found = idOf(item) === idOf(before[from]) ? from : findId(before, item, from);
      if (found < 0 && findId(after, before[from], index) >= 0) {
        pairs = add(pairs, FIRST_GAP - index, [item ?? null]);
        from--;
        continue;
      }
      for (; from < found; from++) pairs = add(pairs, index, REMOVED);
      pairs = add(pairs, index, makePatch(before[from], item));
    }
  }
  return from < before.length ? add(pairs, LENGTH, [after.length]) : pairs;
}

function idOf(item: unknown): string | undefined {
  return isObject(item) && typeof item.id === 'string' ? item.id : undefined;
}

function findId(items: readonly unknown[], like: unknown, from: number): number {
  const id = idOf(like);
  return id === undefined ? -1 : items.findIndex((item, index) => index > from && idOf(item) === id);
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
