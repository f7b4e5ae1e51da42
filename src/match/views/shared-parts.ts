import { getOrMake } from '../../engine/memo.ts';
import { makePatch } from '../../protocol/patch.ts';

/** One part of a view, which is built, compared and serialised at most once a moment, however many screens get it. */
export class Part {
  readonly name: string;
  build: () => unknown;
  readonly #parts: SharedParts;
  #moment: unknown;
  #value: unknown;
  /** What the screens that have it hold. */
  #sent: unknown;
  #whole: string | undefined;
  #change: string | undefined;

  constructor(parts: SharedParts, name: string, build: () => unknown) {
    this.#parts = parts;
    this.name = name;
    this.build = build;
  }

  whole(): string {
    this.#refresh();
    this.#whole ??= JSON.stringify([this.#value]);
    return this.#whole;
  }

  /** Empty when nothing has changed. */
  change(): string {
    this.#refresh();
    if (this.#change === undefined) {
      const patch = makePatch(this.#sent, this.#value);
      this.#change = patch ? JSON.stringify(patch) : '';
    }
    return this.#change;
  }

  markSent(): void {
    this.#sent = this.#value;
    this.#change = '';
  }

  #refresh(): void {
    const moment = this.#parts.momentFor(this);
    if (moment === this.#moment) return;
    const value = this.build();
    this.#moment = moment;
    if (value === this.#value && this.#change !== undefined) return;
    [this.#value, this.#whole, this.#change] = [value, undefined, undefined];
    this.#parts.unsent.add(this);
  }
}

/** The parts that a match's screens have, by name. */
export class SharedParts {
  /** Those that have been built anew since the screens were last written to. */
  readonly unsent = new Set<Part>();
  /** A part is built again when this is another. */
  readonly momentFor: (part: Part) => unknown;
  readonly #parts = new Map<string, Part>();

  constructor(momentFor: (part: Part) => unknown) {
    this.momentFor = momentFor;
  }

  named(name: string, build: () => unknown): Part {
    const part = getOrMake(this.#parts, name, () => new Part(this, name, build));
    part.build = build;
    return part;
  }

  markSent(): void {
    for (const part of this.unsent) part.markSent();
    this.unsent.clear();
  }

  keepOnly(wanted: ReadonlySet<Part>): void {
    for (const part of this.#parts.values()) if (!wanted.has(part)) this.#parts.delete(part.name);
  }
}
