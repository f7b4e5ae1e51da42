import { isObject } from '../../../engine/json.ts';
import type { Problem } from './problems.ts';

type Path = Problem['path'];
type Problems = Generator<Problem>;

/** Every value inside another, with its path. */
export function* partsOf(value: unknown, path: Path = []): Generator<[unknown, Path]> {
  yield [value, path];
  if (Array.isArray(value)) {
    for (const [index, item] of value.entries()) yield* partsOf(item, [...path, idOf(item) ?? index]);
  } else if (isObject(value)) {
    for (const [key, item] of Object.entries(value)) yield* partsOf(item, [...path, key]);
  }
}

export function idOf(item: unknown): string | undefined {
  return isObject(item) && typeof item.id === 'string' ? item.id : undefined;
}

export function* repeats(words: readonly string[], path: Path, what: string): Problems {
  for (const word of new Set(words.filter((other, index) => words.indexOf(other) < index))) {
    yield { path, reason: `The ${what} "${word}" is used twice` };
  }
}
