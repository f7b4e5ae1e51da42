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

/** Whether two values are the same JSON, with their keys in the same order. A field that is undefined counts as one. */
export function isSame(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (typeof one !== 'object' || typeof other !== 'object' || one === null || other === null) return false;
  if (Array.isArray(one) || Array.isArray(other)) {
    if (!Array.isArray(one) || !Array.isArray(other) || one.length !== other.length) return false;
    for (let index = 0; index < one.length; index++) if (!isSame(one[index], other[index])) return false;
    return true;
  }
  const keys = Object.keys(other);
  let index = 0;
  for (const key in one) {
    if (key !== keys[index++] || !isSame((one as JsonObject)[key], (other as JsonObject)[key])) return false;
  }
  return index === keys.length;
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
