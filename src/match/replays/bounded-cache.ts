/** Shares work that is under way, and keeps results up to a weight. Those used longest ago go first, and never the latest. */
export class BoundedCache<Value> {
  readonly #most: number;
  readonly #weigh: (value: Value) => number;
  readonly #making = new Map<string, Promise<Value>>();
  readonly #kept = new Map<string, Value>();
  #weight = 0;

  /** A value's weight must not change. */
  constructor(most: number, weigh: (value: Value) => number) {
    this.#most = most;
    this.#weigh = weigh;
  }

  peek(key: string): Value | undefined {
    return this.#kept.get(key);
  }

  /** A failure is not kept. */
  async get(key: string, make: () => Promise<Value>): Promise<Value> {
    const kept = this.#kept.get(key);
    if (kept !== undefined) {
      this.#kept.delete(key);
      this.#kept.set(key, kept);
      return kept;
    }
    const making =
      this.#making.get(key) ??
      make()
        .then((value) => (this.#making.has(key) ? this.#keep(key, value) : value))
        .finally(() => this.#making.delete(key));
    this.#making.set(key, making);
    return making;
  }

  /** Drops all whose keys begin like this, with any that are being made, and says whether there were some. */
  drop(prefix: string): boolean {
    const keys = [...this.#kept.keys(), ...this.#making.keys()].filter((key) => key.startsWith(prefix));
    for (const key of keys) {
      const kept = this.#kept.get(key);
      if (kept !== undefined) this.#weight -= this.#weigh(kept);
      this.#kept.delete(key);
      this.#making.delete(key);
    }
    return keys.length > 0;
  }

  #keep(key: string, value: Value): Value {
    this.#weight += this.#weigh(value);
    for (const [oldKey, old] of this.#kept) {
      if (this.#weight <= this.#most) break;
      this.#kept.delete(oldKey);
      this.#weight -= this.#weigh(old);
    }
    this.#kept.set(key, value);
    return value;
  }
}
