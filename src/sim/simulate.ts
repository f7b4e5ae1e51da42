import { Piscina } from 'piscina';
import { botOf } from '../bots/levels.ts';
import type { Edition } from '../engine/edition.ts';
import { at } from '../engine/lists.ts';
import { Refusal } from '../engine/refusal.ts';
import { deriveSeed } from '../engine/rng.ts';
import { type Batch, playBatch } from './batch.ts';
import { medianRounds, merge, noTotals, type Stats, statsOf, type Totals } from './totals.ts';

/** The split depends on the number of games alone, so sums of fractions round alike on any number of workers. */
const MOST_BATCHES = 128;

export interface Simulation {
  edition: Edition;
  /** One level for all seats, or one for each. */
  bots: readonly string[];
  games: number;
  seed: string;
  workers: number;
  /** A module whose default export plays a `Batch`. */
  workerModule: URL;
}

export interface Summary {
  game: string;
  games: number;
  unfinished: number;
  moves: number;
  seconds: number;
  medianRounds: number;
  seats: { bot: string; winRate: number }[];
  stats: Stats;
}

export async function simulate(simulation: Simulation): Promise<Summary> {
  const { edition, games } = simulation;
  const bots = levelsBySeat(simulation);
  const size = Math.ceil(games / MOST_BATCHES);
  const shared = { game: edition.game.id, config: edition.config, content: edition.content, bots };
  const seed = deriveSeed(0, simulation.seed);
  const batches: Batch[] = [];
  for (let first = 0; first < games; first += size) {
    batches.push({ ...shared, seed, first, games: Math.min(size, games - first) });
  }

  const started = performance.now();
  const results = await playBatches(simulation, batches);
  const seconds = (performance.now() - started) / 1000;

  const totals = noTotals(bots.length);
  for (const result of results) merge(totals, result);
  return {
    game: edition.game.id,
    games: totals.games,
    unfinished: totals.unfinished,
    moves: totals.moves,
    seconds,
    medianRounds: medianRounds(totals),
    seats: bots.map((bot, seat) => ({ bot, winRate: at(totals.shares, seat) / totals.games })),
    stats: statsOf(totals),
  };
}

function levelsBySeat({ edition, bots }: Simulation): string[] {
  const { players } = edition.config;
  if (bots.length !== 1 && bots.length !== players) {
    throw new Refusal('malformed', `Name one bot for all seats or one for each: ${bots.length} do not fit ${players}.`);
  }
  for (const level of bots) botOf(edition.game, level);
  return edition.places.map((_, seat) => at(bots, seat % bots.length));
}

async function playBatches({ edition, workers, workerModule }: Simulation, batches: Batch[]): Promise<Totals[]> {
  const threads = Math.min(workers, batches.length);
  if (threads === 1) return batches.map((batch) => playBatch(edition.game, batch));
  const pool = new Piscina<Batch, Totals>({ filename: workerModule.href, minThreads: threads, maxThreads: threads });
  try {
    return await Promise.all(batches.map((batch) => pool.run(batch)));
  } finally {
    await pool.destroy();
  }
}
