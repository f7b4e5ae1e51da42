import { copyUnfixed, isObject } from '../../engine/json.ts';
import { applyPatch, makePatch, type Patch } from '../../protocol/patch.ts';

type Fields = Record<string, unknown>;

/** The rules change a state in place, and a match never does. This is the copy that they are given. */
export class WorkingCopy {
  readonly #branches: readonly string[] | undefined;
  /** The copy that the last move was made on. It serves for the next, unless that move failed half-way. */
  #spare: { copy: Fields; of: unknown } | undefined;

  constructor(branches: readonly string[] | undefined) {
    this.#branches = branches;
  }

  /** The state after an edit. It is made from a patch, as it is on a restart, and shares all that has not changed. */
  edit(state: unknown, edit: (copy: unknown) => void): { state: unknown; patch: Patch | undefined } {
    const copy = this.#spare && this.#spare.of === state ? this.#spare.copy : copyUnfixed(state as Fields);
    this.#spare = undefined;
    const reach = this.#branches && new Reach(copy, this.#branches);
    edit(reach?.proxy ?? copy);
    const patch = copyUnfixed(makePatch(state, reach?.over(state) ?? copy));
    const edited = patch ? applyPatch(state, patch) : state;
    this.#spare = { copy, of: edited };
    return { state: edited, patch };
  }
}

/** Notes which fields of an object and of its branches are reached, since no other can have been changed. */
class Reach implements ProxyHandler<Fields> {
  readonly proxy: Fields;
  readonly #object: Fields;
  readonly #branches: readonly string[];
  /** With a `Reach` for a branch, unless it was replaced. */
  readonly #reached = new Map<string, Reach | null>();

  constructor(object: Fields, branches: readonly string[]) {
    this.proxy = new Proxy(object, this);
    this.#object = object;
    this.#branches = branches;
  }

  get(object: Fields, key: string): unknown {
    const value = object[key];
    if (typeof value !== 'object') return value;
    let within = this.#reached.get(key);
    if (within === undefined) {
      within = this.#branches.includes(key) && isObject(value) ? new Reach(value, []) : null;
      this.#reached.set(key, within);
    }
    return within?.proxy ?? value;
  }

  set(object: Fields, key: string, value: unknown): boolean {
    this.#reached.set(key, null);
    object[key] = value;
    return true;
  }

  /** The object as it is now, but with the fields that were not reached taken from what it was copied from. */
  over(original: unknown): Fields {
    const fields = { ...this.#object };
    for (const key in fields) {
      const within = this.#reached.get(key);
      if (within === null || typeof fields[key] !== 'object') continue;
      const before = (original as Fields)[key];
      fields[key] = within ? within.over(before) : before;
    }
    return fields;
  }
}
