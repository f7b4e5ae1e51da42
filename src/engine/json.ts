import { spend } from './work.ts';

export type Json = null | boolean | number | string | Json[] | JsonObject;
export type JsonObject = { [key: string]: Json };

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A deep copy of plain JSON, several times faster than `structuredClone`. As in JSON, undefined fields drop out. */
export function copy<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value;
  spend(4);
  if (Array.isArray(value)) return value.map(copy) as T;
  const result = { ...value };
  for (const key in result) {
    const part = result[key];
    if (typeof part === 'object') result[key] = copy(part);
    else if (part === undefined) delete result[key];
  }
  return result;
}

/**
 * A frozen copy, for a part of a state that will never change again. A server compares the whole state after each move,
 * but passes over these, so a game whose state gathers records stays quick.
 */
export function fixed<T>(value: T): T {
  return rebuilt(value, (part) => Object.freeze(part));
}

/** A deep copy that shares the parts which are fixed. */
export function copyUnfixed<T>(value: T): T {
  return rebuilt(value, (part) => part);
}

function rebuilt<T>(value: T, finish: (part: object) => object): T {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  if (Array.isArray(value)) return finish(value.map((item) => rebuilt(item ?? null, finish))) as T;
  const result: Record<string, unknown> = {};
  for (const key in value) if (value[key] !== undefined) result[key] = rebuilt(value[key], finish);
  return finish(result) as T;
}

/** Looks no deeper than the limit, so it is safe on any input. */
export function nestsDeeperThan(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((item) => nestsDeeperThan(item, levels - 1));
}

/** How many values plain JSON is made of, itself included. */
export function valuesIn(value: unknown): number {
  let values = 1;
  if (typeof value === 'object' && value !== null) for (const part of Object.values(value)) values += valuesIn(part);
  return values;
}
