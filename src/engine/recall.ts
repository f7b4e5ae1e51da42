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

/** A value that goes into another is not wanted while that one is kept, so it must outlast many states unwanted. */
const STATES_A_GENERATION = 100;

/** Serves a series of states, and keeps only what was wanted in this generation of them or the last. */
export class Memory {
  #state: unknown;
  #states = 0;
  #recent = new Map<string, Recalled>();
  #older = new Map<string, Recalled>();

  recallFor(state: unknown): Recall {
    if (state !== this.#state && ++this.#states % STATES_A_GENERATION === 0) {
      this.#older = this.#recent;
      this.#recent = new Map();
    }
    this.#state = state;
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
