/**
 * What `build` gives, or what it gave last time under this name if each of its cache keys is the very same as then.
 * A game is handed one only with states that are never changed in place, so a part that is the same is unchanged.
 * The keys must cover all that `build` reads: the conformance suite compares what is cached with what is built afresh.
 */
export type Memo = <Value>(name: string, keys: readonly unknown[], build: () => Value) => Value;

export const uncached: Memo = (_name, _keys, build) => build();

interface Cached {
  keys: readonly unknown[];
  value: unknown;
}

/** A value that goes into another is not wanted while that one is kept, so it must outlast many states unwanted. */
const STATES_A_GENERATION = 100;

/** Serves a series of states, and keeps only what was wanted in this generation of them or the last. */
export class MemoCache {
  #state: unknown;
  #states = 0;
  #recent = new Map<string, Cached>();
  #older = new Map<string, Cached>();

  memoFor(state: unknown): Memo {
    if (state !== this.#state && ++this.#states % STATES_A_GENERATION === 0) {
      this.#older = this.#recent;
      this.#recent = new Map();
    }
    this.#state = state;
    return this.#memo;
  }

  readonly #memo: Memo = <Value>(name: string, keys: readonly unknown[], build: () => Value): Value => {
    const known = this.#recent.get(name) ?? this.#older.get(name);
    const cached = known && same(known.keys, keys) ? known : { keys, value: build() };
    this.#recent.set(name, cached);
    return cached.value as Value;
  };
}

function same(some: readonly unknown[], others: readonly unknown[]): boolean {
  return some.length === others.length && some.every((item, index) => item === others[index]);
}

/** The value that is kept under a key, which is made the first time that it is asked for. */
export function getOrMake<Key, Value>(kept: Keyed<Key, Value>, key: Key, make: () => NoInfer<Value>): Value {
  let value = kept.get(key);
  if (value === undefined) {
    value = make();
    kept.set(key, value);
  }
  return value;
}

/** A `Map` or a `WeakMap`. */
type Keyed<Key, Value> = { get(key: Key): Value | undefined; set(key: Key, value: Value): unknown };
