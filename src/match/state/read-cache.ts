import { computed, signal } from 'alien-signals';
import { isObject, isSame } from '../../engine/json.ts';
import type { Memo } from '../../engine/memo.ts';

/** Nothing is evicted singly, so after this many states all is forgotten. */
const STATES_KEPT = 400;
const NO_KEYS: readonly unknown[] = [];

type Fields = Record<string, unknown>;

/** One field of the state or of a branch, through all the states that the cache is shown. */
interface Field {
  key: string;
  value: unknown;
  signal: ReturnType<typeof signal<unknown>>;
  /** The fields within it, if it is a branch. */
  within: Field[] | undefined;
}

/** A signal that throws would go on giving its last value. */
class Failure {
  readonly error: unknown;

  constructor(error: unknown) {
    this.error = error;
  }
}

/**
 * Keeps what is built from a state until something that it read changes. The game reads the state through a stand-in, in
 * which each field of the state and of its branches is a signal. A value that is built again and comes out the same stays
 * the same object, so what was built from it is kept too. It serves states that are never changed in place, and that
 * share with each other all that is the same.
 */
export class ReadCache {
  readonly #branches: readonly string[];
  #state: unknown;
  #statesLeft = 0;
  #fields: Field[] = [];
  #standIn: Fields = {};
  #entries = new Map<string, { keys: readonly unknown[]; get(): unknown }>();

  constructor(branches: readonly string[]) {
    this.#branches = branches;
  }

  /** The stand-in for a state, through which whatever is handed to `memo` must read it. */
  show(state: unknown): unknown {
    if (state === this.#state) return this.#standIn;
    this.#state = state;
    // Nothing notes the reading of a field that is absent, so it also starts afresh when one comes or goes.
    if (this.#statesLeft-- === 0 || !update(this.#fields, state, this.#branches)) {
      this.#statesLeft = STATES_KEPT;
      this.#entries = new Map();
      this.#fields = fieldsOf(state as Fields, this.#branches);
      this.#standIn = standInFor(this.#fields);
    }
    return this.#standIn;
  }

  readonly memo: Memo = <Value>(name: string, keys: readonly unknown[], build: () => Value): Value => {
    let entry = this.#entries.get(name);
    if (!entry || !same(entry.keys, keys)) {
      entry = { keys, get: computed((before) => rebuilt(before, build)) };
      this.#entries.set(name, entry);
    }
    const value = entry.get();
    if (!(value instanceof Failure)) return value as Value;
    this.#entries.delete(name);
    throw value.error;
  };

  read<Value>(state: unknown, name: string, build: (standIn: unknown) => Value): Value {
    const standIn = this.show(state);
    return this.memo(name, NO_KEYS, () => build(standIn));
  }
}

function rebuilt(before: unknown, build: () => unknown): unknown {
  try {
    const value = build();
    return !(before instanceof Failure) && isSame(before, value) ? before : value;
  } catch (error) {
    return new Failure(error);
  }
}

function fieldsOf(object: Fields, branches: readonly string[]): Field[] {
  return Object.entries(object).map(([key, value]) => ({
    key,
    value,
    signal: signal(value),
    within: branches.includes(key) && isObject(value) ? fieldsOf(value, []) : undefined,
  }));
}

function standInFor(fields: readonly Field[]): Fields {
  const standIn: Fields = {};
  for (const { key, signal: get, within } of fields) {
    Object.defineProperty(standIn, key, { enumerable: true, ...(within ? { value: standInFor(within) } : { get }) });
  }
  return standIn;
}

/** False unless the object still has just these fields and branches. */
function update(fields: readonly Field[], object: unknown, branches: readonly string[]): boolean {
  if (!isObject(object)) return false;
  let index = 0;
  for (const key in object) {
    const field = fields[index++];
    if (field?.key !== key) return false;
    const value = object[key];
    if (field.value === value) continue;
    if (field.within ? !update(field.within, value, []) : branches.includes(key)) return false;
    field.value = value;
    field.signal(value);
  }
  return index === fields.length;
}

function same(some: readonly unknown[], others: readonly unknown[]): boolean {
  return some === others || (some.length === others.length && some.every((item, index) => item === others[index]));
}
