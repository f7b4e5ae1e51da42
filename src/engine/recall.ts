/**
 * What `build` gives, or what it gave last time under this name if each of its sources is the very same as then.
 * A game is handed one only with states that are never changed in place, so a part that is the same is unchanged.
 */
export type Recall = <Value>(name: string, sources: readonly unknown[], build: () => Value) => Value;

export const afresh: Recall = (_name, _sources, build) => build();

interface Recalled {
  sources: readonly unknown[];
  value: unknown;
}

/** Serves a series of states, and keeps only what was wanted for the last one or this. */
export class Memory {
  #state: unknown;
  #recent = new Map<string, Recalled>();
  #older = new Map<string, Recalled>();

  recallFor(state: unknown): Recall {
    if (state !== this.#state) {
      this.#state = state;
      this.#older = this.#recent;
      this.#recent = new Map();
    }
    return this.#recall;
  }

  readonly #recall: Recall = <Value>(name: string, sources: readonly unknown[], build: () => Value): Value => {
    const known = this.#recent.get(name) ?? this.#older.get(name);
    const recalled = known && same(known.sources, sources) ? known : { sources, value: build() };
    this.#recent.set(name, recalled);
    return recalled.value as Value;
  };
}

function same(some: readonly unknown[], others: readonly unknown[]): boolean {
  return some.length === others.length && some.every((item, index) => item === others[index]);
}
