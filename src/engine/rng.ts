import { spend } from './work.ts';

const WORD = 2 ** 32;
/** A match’s draws come from a cipher. */
const DRAW_WORK = 10;

/** Fair draws from a source of random 32-bit words. */
export class Rng {
  readonly #word: () => number;

  constructor(word: () => number) {
    this.#word = word;
  }

  /** A whole number from 0 up to but not including `bound`. */
  int(bound: number): number {
    spend(DRAW_WORK);
    if (!(bound >= 1 && bound <= WORD)) throw new RangeError(`Cannot draw a number below ${bound}`);
    // Words in the last, partial bucket would favour some results, so they are drawn again.
    const bucket = Math.floor(WORD / bound);
    for (;;) {
      const result = Math.floor(this.#word() / bucket);
      if (result < bound) return result;
    }
  }

  /** From 0 up to but not including 1. */
  fraction(): number {
    spend(DRAW_WORK);
    return this.#word() / WORD;
  }

  chance(probability: number): boolean {
    return this.fraction() < probability;
  }

  die(sides = 6): number {
    return 1 + this.int(sides);
  }

  pick<T>(items: readonly T[]): T {
    return items[this.int(items.length)] as T;
  }

  /** Shuffles in place. */
  shuffle<T>(items: T[]): T[] {
    for (let last = items.length - 1; last > 0; last--) {
      const chosen = this.int(last + 1);
      const item = items[chosen] as T;
      items[chosen] = items[last] as T;
      items[last] = item;
    }
    return items;
  }
}

/** Folds a label into a seed, to give each game, stream or bot a seed of its own. */
export function deriveSeed(seed: number, label: string | number): number {
  if (typeof label === 'number') return scramble(scramble(seed) + label);
  let hash = scramble(seed);
  for (let i = 0; i < label.length; i++) hash = Math.imul(hash ^ label.charCodeAt(i), 0x01000193);
  return scramble(hash);
}

/** Fast and repeatable (SFC32), but predictable: for simulations, bots and tests, never for a match's cards. */
export function seededRng(seed: number): Rng {
  let a = scramble(seed + 1);
  let b = scramble(a + 2);
  let c = scramble(b + 3);
  let counter = 1;
  return new Rng(() => {
    const word = (a + b + counter) | 0;
    counter = (counter + 1) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + word) | 0;
    return word >>> 0;
  });
}

/** MurmurHash3's finaliser: every bit of the input moves every bit of the result. */
function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}
