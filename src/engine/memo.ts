/**
 * What `build` gives, or what it gave last time under this name if nothing that it then read of the state has changed.
 * `keys` are whatever else it uses that may differ, such as what was worked out from the state before it was called.
 */
export type Memo = <Value>(name: string, keys: readonly unknown[], build: () => Value) => Value;

export const uncached: Memo = (_name, _keys, build) => build();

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
