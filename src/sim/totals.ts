import { isObject } from '../engine/json.ts';

/**
 * Fractions are summed as whole numbers of this part of one, which divides by everything up to 16. Whole numbers add
 * up the same in any order, so the figures do not depend on how the games were shared out.
 */
const PARTS = 720_720;

/** Sums by key. They are exact up to ten thousand million. */
export type Sums<Key> = Map<Key, { parts: number }>;

/** Sums over some games. Its size does not grow with their number. */
export interface Totals {
  games: number;
  unfinished: number;
  moves: number;
  /** By seat. */
  shares: Sums<number>;
  /** By level of bot, summed over the seats that it played. */
  levelShares: Sums<string>;
  levelMoves: Sums<string>;
  /** How many games lasted each number of rounds. */
  rounds: Sums<number>;
  endings: Sums<string>;
  /** The game's own, by dotted key. */
  counts: Sums<string>;
  /** A challenger's results, those of the bot that it replaced, and the squares of their differences. */
  challenge: Sums<'result' | 'usual' | 'squaredGain'>;
}

const SUMS = ['shares', 'levelShares', 'levelMoves', 'rounds', 'endings', 'counts', 'challenge'] as const;

export type Stats = { [key: string]: number | Stats };

export function noTotals(): Totals {
  return { games: 0, unfinished: 0, moves: 0, ...Object.fromEntries(SUMS.map((name) => [name, new Map()])) } as Totals;
}

export function increase<Key>(sums: Sums<Key>, key: Key, amount = 1): void {
  addParts(sums, key, Math.round(amount * PARTS));
}

function addParts<Key>(sums: Sums<Key>, key: Key, parts: number): void {
  const sum = sums.get(key);
  if (sum) sum.parts += parts;
  else sums.set(key, { parts });
}

export function sumOf<Key>(sums: Sums<Key>, key: Key): number {
  return (sums.get(key)?.parts ?? 0) / PARTS;
}

/** In the order of their keys. */
export function entriesOf<Key>(sums: Sums<Key>): [Key, number][] {
  return [...sums.keys()].sort((a, b) => (a < b ? -1 : 1)).map((key) => [key, sumOf(sums, key)]);
}

export function merge(totals: Totals, more: Totals): void {
  totals.games += more.games;
  totals.unfinished += more.unfinished;
  totals.moves += more.moves;
  for (const name of SUMS) {
    const sums: Sums<unknown> = totals[name];
    for (const [key, { parts }] of more[name]) addParts(sums, key, parts);
  }
}

/** The length that this share of the finished games fall short of. */
export function quantileRounds({ rounds, games, unfinished }: Totals, share: number): number {
  const lengths = entriesOf(rounds);
  const ranked = (rank: number): number => {
    let passed = 0;
    for (const [length, times] of lengths) {
      passed += times;
      if (passed > rank) return length;
    }
    return 0;
  };
  const rank = (games - unfinished - 1) * share;
  return (ranked(Math.floor(rank)) + ranked(Math.ceil(rank))) / 2;
}

export function medianRounds(totals: Totals): number {
  return quantileRounds(totals, 0.5);
}

/** Nests the endings and the counts by their dotted keys, in alphabetical order. */
export function statsOf({ counts, endings }: Totals): Stats {
  const stats: Stats = {};
  const all = new Map(counts);
  for (const [ending, sum] of endings) all.set(`endings.${ending}`, sum);
  for (const [key, amount] of entriesOf(all)) {
    const path = key.split('.');
    const leaf = path.pop() ?? key;
    let branch = stats;
    for (const step of path) {
      if (!Object.hasOwn(branch, step)) branch[step] = {};
      const next = branch[step];
      if (!isObject(next)) throw new Error(`The statistic ${key} lies inside another`);
      branch = next;
    }
    branch[leaf] = amount;
  }
  return stats;
}
