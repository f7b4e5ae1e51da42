import { isObject } from '../engine/json.ts';

/** Sums over some games. Its size does not grow with their number. */
export interface Totals {
  games: number;
  unfinished: number;
  moves: number;
  /** By seat. */
  shares: number[];
  /** How many games lasted each number of rounds. */
  rounds: Map<number, number>;
  /** By dotted key. */
  counts: Map<string, number>;
}

export type Stats = { [key: string]: number | Stats };

export function noTotals(players: number): Totals {
  return { games: 0, unfinished: 0, moves: 0, shares: Array(players).fill(0), rounds: new Map(), counts: new Map() };
}

export function increase<Key>(counts: Map<Key, number>, key: Key, amount = 1): void {
  counts.set(key, (counts.get(key) ?? 0) + amount);
}

export function addShares(totals: Totals, shares: readonly number[]): void {
  for (let seat = 0; seat < shares.length; seat++)
    totals.shares[seat] = (totals.shares[seat] ?? 0) + (shares[seat] ?? 0);
}

export function merge(totals: Totals, more: Totals): void {
  totals.games += more.games;
  totals.unfinished += more.unfinished;
  totals.moves += more.moves;
  addShares(totals, more.shares);
  for (const [rounds, games] of more.rounds) increase(totals.rounds, rounds, games);
  for (const [key, amount] of more.counts) increase(totals.counts, key, amount);
}

export function medianRounds({ rounds, games, unfinished }: Totals): number {
  const finished = games - unfinished;
  const lengths = [...rounds].sort(([a], [b]) => a - b);
  const ranked = (rank: number): number => {
    let passed = 0;
    for (const [length, times] of lengths) {
      passed += times;
      if (passed > rank) return length;
    }
    return 0;
  };
  return (ranked(Math.floor((finished - 1) / 2)) + ranked(Math.floor(finished / 2))) / 2;
}

/** Nests the counts by their dotted keys, in alphabetical order. */
export function statsOf({ counts }: Totals): Stats {
  const stats: Stats = {};
  for (const [key, amount] of [...counts].sort(([a], [b]) => (a < b ? -1 : 1))) {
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
