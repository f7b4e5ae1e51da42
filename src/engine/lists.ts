import { spend } from './work.ts';

/** For a value that the rules guarantee. Its absence is a bug, and fails the move that met it. */
export function must<T>(value: T | undefined | null, what = 'value'): T {
  spend(1);
  if (value === undefined || value === null) throw new Error(`Missing ${what}`);
  return value;
}

export function withId<T extends { id: string }>(items: readonly T[], id: string): T {
  const found = items.find((item) => item.id === id);
  return must(found, id);
}

export function at<T>(items: readonly T[], index: number): T {
  const item = items[index];
  if (item === undefined) throw new Error(`No item at index ${index} of ${items.length}`);
  return item;
}

/** Removes and returns the item at an index. */
export function take<T>(items: T[], index: number): T {
  const item = at(items, index);
  // For a hand of cards this is several times faster than `splice`, which builds an array of what it removed.
  for (let next = index + 1; next < items.length; next++) items[next - 1] = items[next] as T;
  items.pop();
  return item;
}

/** 0, 1, … up to but not including `length`. */
export function range(length: number): number[] {
  if (length > 0) spend(length);
  const numbers: number[] = [];
  for (let n = 0; n < length; n++) numbers.push(n);
  return numbers;
}

export function sum(numbers: readonly number[]): number {
  spend(numbers.length);
  let total = 0;
  for (const n of numbers) total += n;
  return total;
}

export function count<T>(items: readonly T[], matches: (item: T) => boolean): number {
  spend(items.length);
  let total = 0;
  for (const item of items) if (matches(item)) total++;
  return total;
}

/** The first item with the highest score. */
export function best<T>(items: readonly T[], score: (item: T) => number): T | undefined {
  spend(items.length);
  let leader: T | undefined;
  let highest = Number.NEGATIVE_INFINITY;
  for (const item of items) {
    const value = score(item);
    if (leader === undefined || value > highest) {
      leader = item;
      highest = value;
    }
  }
  return leader;
}

export function* chunks<T>(items: readonly T[], size: number): Generator<T[]> {
  for (let from = 0; from < items.length; from += size) yield items.slice(from, from + size);
}

/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<T, Key>(items: readonly T[], keyOf: (item: T) => Key): Map<Key, [T, ...T[]]> {
  const groups = new Map<Key, [T, ...T[]]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}
