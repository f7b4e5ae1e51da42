import { range } from './lists.ts';

/** The vocabulary in which a game tells the lab what to count and how to show it. */

export type Add = (key: string, amount?: number) => void;

/** What was counted over the finished games of a simulation. */
export interface Sample {
  games: number;
  players: number;
  medianRounds: number;
  /** Zero for a key that was never counted. */
  count(key: string): number;
  /** What follows `parent` and a dot, in each key that was counted. */
  keys(parent: string): string[];
}

export interface Figure {
  label: string;
  /** The figure is `total / of`. */
  total: number;
  of: number;
  /** What a balanced game would show. The lab flags a figure that lies clearly outside. */
  fair?: Range | undefined;
}

export type Range = [low: number, high: number];

export interface Cell extends Figure {
  x: number;
  y: number;
}

/** Rates run from 0 to 1 and get an interval. A map holds an average for each cell of a grid. */
export type Exhibit =
  { type: 'rates' | 'averages'; title: string; figures: Figure[] } | { type: 'map'; title: string; figures: Cell[] };

/** Where the tries at something are counted, and the part of them that succeeded. */
export function trialKeys(key: string): { trials: string; successes: string } {
  return { trials: `${key}.trials`, successes: `${key}.successes` };
}

export function addTrial(add: Add, key: string, success: number): void {
  const { trials, successes } = trialKeys(key);
  add(trials);
  add(successes, success);
}

export function trialRate(sample: Sample, key: string, label: string, fair?: Range): Figure {
  const { trials, successes } = trialKeys(key);
  return { label, total: sample.count(successes), of: sample.count(trials), fair };
}

export function perGame(sample: Sample, key: string, label: string, fair?: Range): Figure {
  return { label, total: sample.count(key), of: sample.games, fair };
}

/** Within five points of an even share of the wins. */
export function evenShare(players: number): Range {
  const margin = 0.05;
  return [Math.max(0, 1 / players - margin), Math.min(1, 1 / players + margin)];
}

/** For something that ought to happen in one game of twenty at least. */
export const IN_USE: Range = [0.05, Number.POSITIVE_INFINITY];

/** No one card or building should add more than thirty points to an even share of the wins. */
export function undominant(players: number): Range {
  return [0, 1 / players + 0.3];
}

const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth'];

/** For a game that draws lots for its turn order, and counts wins under `winsByTurnOrder.1` and so on. */
export function byTurnOrder(sample: Sample): Exhibit {
  const fair = sample.players > 1 ? evenShare(sample.players) : undefined;
  const figures = range(sample.players).map((turn) =>
    perGame(sample, `winsByTurnOrder.${turn + 1}`, `Going ${ORDINALS[turn] ?? turn + 1}`, fair),
  );
  return { type: 'rates', title: 'Win rate by turn order', figures };
}
