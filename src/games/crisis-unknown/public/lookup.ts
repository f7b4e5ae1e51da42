import { must } from '../../../engine/lists.ts';
import { spend } from '../../../engine/work.ts';

const indexes = new WeakMap<readonly unknown[], Map<string, unknown>>();

/** Looks an id up in a list that never changes, such as the scenario's. */
export function find<Item extends { id: string }>(items: readonly Item[], id: string): Item | undefined {
  spend(1);
  let index = indexes.get(items);
  if (!index) {
    index = new Map(items.map((item) => [item.id, item]));
    indexes.set(items, index);
  }
  return index.get(id) as Item | undefined;
}

export function get<Item extends { id: string }>(items: readonly Item[], id: string): Item {
  return must(find(items, id), id);
}

export function idsOf(items: readonly { id: string }[]): string[] {
  return items.map((item) => item.id);
}

export function hasRepeats(items: readonly unknown[]): boolean {
  return new Set(items).size < items.length;
}

export function clamp(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, value));
}

/** Removes an item from a list, and says whether it was there. */
export function remove<Item>(items: Item[], item: Item): boolean {
  const index = items.indexOf(item);
  if (index >= 0) items.splice(index, 1);
  return index >= 0;
}

/** The one item whose score is above zero and above every other's. */
export function soleLeader<Item>(items: readonly Item[], score: (item: Item) => number): Item | null {
  let leader: Item | null = null;
  let highest = 0;
  for (const item of items) {
    const value = score(item);
    if (value >= highest) leader = value > highest ? item : null;
    highest = Math.max(highest, value);
  }
  return leader;
}

/** Whether two accounts, or two causes, are the same one. */
export function isSame<Flat extends object>(one: Flat, other: Flat): boolean {
  return (Object.keys({ ...one, ...other }) as (keyof Flat)[]).every((key) => one[key] === other[key]);
}
