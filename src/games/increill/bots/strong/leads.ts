import { at, range } from '../../../../engine/lists.ts';
import { ROUNDS } from '../../public/tables.ts';
import { memberWorthAfter } from './perils.ts';

/**
 * What a lead is worth. Everyone shares the dice, so a party that camps with its rival keeps the lead that it has, and
 * one that camps elsewhere gambles it. This solves a sketch of the game, in which the bot picks a style each round.
 */
interface Style {
  /** The chance that only the bot loses a member, and that only its rival does. */
  ownDeath: number;
  rivalDeath: number;
  /** What the round adds to the lead on average, deaths included. */
  gain: number;
  /** Of the lead from all but deaths, in points². */
  variance: number;
  /** The chance that the parties are together afterwards. */
  together: number;
}

/** The chance of winning for each whole lead, from `-WIDEST` up. */
type Chances = number[];
type ChanceTable = { apart: Chances; together: Chances };

/** What a round adds to the variance of a lead, deaths aside. */
export const VARIANCE = { apart: 3, together: 1 };

const STYLES: Record<keyof ChanceTable, Record<string, Style>> = {
  apart: {
    explore: { ownDeath: 0.068, rivalDeath: 0.07, gain: 0.15, variance: 5, together: 0.05 },
    chase: { ownDeath: 0.068, rivalDeath: 0.07, gain: -0.5, variance: 5, together: 0.3 },
    beware: { ownDeath: 0.025, rivalDeath: 0.07, gain: -0.6, variance: 4, together: 0.05 },
  },
  together: {
    explore: { ownDeath: 0.05, rivalDeath: 0.05, gain: 0.15, variance: 4, together: 0.6 },
    leave: { ownDeath: 0.068, rivalDeath: 0.07, gain: -0.2, variance: 5, together: 0.2 },
    beware: { ownDeath: 0.025, rivalDeath: 0.07, gain: -0.6, variance: 4, together: 0.6 },
    shadow: { ownDeath: 0.01, rivalDeath: 0.01, gain: -0.2, variance: VARIANCE.together, together: 1 },
  },
};

const WIDEST = 90;
const LEADS = range(2 * WIDEST + 1).map((index) => index - WIDEST);
/** Equally likely points of a normal distribution, in standard deviations. */
const SCATTER = [-1.6, -0.85, -0.38, 0, 0.38, 0.85, 1.6];

/** By the rounds left to play. */
const tables: ChanceTable[] = [];

/** The chance of winning from an expected final lead, known to within `variance`. `closeness` is from 0 to 1. */
export function chanceOfWinning(lead: number, variance: number, roundsLeft: number, closeness: number): number {
  const { apart, together } = tableFor(roundsLeft);
  return (1 - closeness) * readRoughly(apart, lead, variance) + closeness * readRoughly(together, lead, variance);
}

function tableFor(roundsLeft: number): ChanceTable {
  tables[roundsLeft] ??= solve(roundsLeft);
  return tables[roundsLeft];
}

function solve(roundsLeft: number): ChanceTable {
  if (roundsLeft === 0) {
    const decided = LEADS.map((lead) => (1 + Math.sign(lead)) / 2);
    return { apart: decided, together: decided };
  }
  const death = roundsLeft === 1 ? 0 : memberWorthAfter(ROUNDS - roundsLeft + 1);
  const play = ({ ownDeath, rivalDeath, gain, variance, together }: Style): Chances => {
    const next = LEADS.map((lead) => chanceOfWinning(lead, variance, roundsLeft - 1, together));
    return LEADS.map((lead) => {
      const calm = lead + gain + (ownDeath - rivalDeath) * death;
      const struck = ownDeath * read(next, calm - death) + rivalDeath * read(next, calm + death);
      return struck + (1 - ownDeath - rivalDeath) * read(next, calm);
    });
  };
  const bestOf = (styles: Record<string, Style>): Chances => {
    const played = Object.values(styles).map(play);
    return LEADS.map((_lead, index) => Math.max(...played.map((chances) => at(chances, index))));
  };
  return { apart: bestOf(STYLES.apart), together: bestOf(STYLES.together) };
}

function readRoughly(chances: Chances, lead: number, variance: number): number {
  let total = 0;
  for (const deviations of SCATTER) total += read(chances, lead + deviations * Math.sqrt(variance));
  return total / SCATTER.length;
}

function read(chances: Chances, lead: number): number {
  const place = Math.max(-WIDEST, Math.min(WIDEST, lead)) + WIDEST;
  const below = at(chances, Math.floor(place));
  return below + (at(chances, Math.ceil(place)) - below) * (place % 1);
}
