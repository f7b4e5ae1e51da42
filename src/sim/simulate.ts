import { setImmediate } from 'node:timers/promises';
import { Piscina } from 'piscina';
import { botOf } from '../bots/levels.ts';
import type { Edition } from '../engine/edition.ts';
import { at, range } from '../engine/lists.ts';
import { Refusal } from '../engine/refusal.ts';
import { deriveSeed } from '../engine/rng.ts';
import { type Batch, batchPlayer, type Plan } from './batch.ts';
import { merge, noTotals, type Totals } from './totals.ts';

/** Batches grow until one takes this long, which keeps the progress moving and an interruption cheap. */
const BATCH_MS = 60;

export interface Simulation extends Pick<Plan, 'rotate' | 'budget'> {
  /** One, or one for each value of a sweep. */
  editions: readonly Edition[];
  /** One level for all seats, or one for each. */
  bots: readonly string[];
  games: number;
  seed: string;
  workers: number;
  /** A module whose default export plays a `Batch` of the `Plan` in its `workerData`. */
  workerModule: URL;
  /** Ends the simulation early, with the games that are finished by then. */
  signal?: AbortSignal;
  onProgress?(games: number): void;
}

/** What came of the games of one edition. */
export interface Run {
  edition: Edition;
  /** By seat, in the first game. */
  bots: readonly string[];
  rotate: boolean;
  totals: Totals;
  seconds: number;
}

export async function simulate(simulation: Simulation): Promise<Run[]> {
  const { editions, games, rotate = false, budget, signal, workerModule } = simulation;
  const { game } = at(editions, 0);
  const bots = levelsBySeat(simulation);
  const variants = editions.map(({ config, content }) => ({ config, content }));
  const plan: Plan = { game: game.id, variants, bots, rotate, budget, seed: deriveSeed(0, simulation.seed) };
  const threads = Math.min(simulation.workers, games);
  const totals = editions.map(noTotals);

  const started = performance.now();
  if (threads === 1) {
    const play = batchPlayer(game, plan);
    await shareOut(simulation, 1, totals, (batch) => setImmediate(play(batch)));
  } else {
    const pool = new Piscina<Batch, Totals[]>({
      filename: workerModule.href,
      workerData: plan,
      minThreads: threads,
      maxThreads: threads,
    });
    try {
      const interrupted = new Promise((resolve) => signal?.addEventListener('abort', resolve));
      await Promise.race([interrupted, shareOut(simulation, threads, totals, (batch) => pool.run(batch))]);
    } finally {
      await pool.destroy();
    }
  }
  const seconds = (performance.now() - started) / 1000;
  return editions.map((edition, index) => ({ edition, bots, rotate, totals: at(totals, index), seconds }));
}

function levelsBySeat({ editions, bots }: Simulation): string[] {
  const { game, config, places } = at(editions, 0);
  if (bots.length !== 1 && bots.length !== config.players) {
    const misfit = `${bots.length} do not fit ${config.players}`;
    throw new Refusal('malformed', `Name one bot for all seats or one for each: ${misfit}.`);
  }
  for (const level of bots) botOf(game, level);
  return places.map((_, seat) => at(bots, seat % bots.length));
}

/** Each thread takes the next games as soon as it is free, so nothing is ever queued. */
async function shareOut(
  { games, signal, onProgress }: Simulation,
  threads: number,
  totals: Totals[],
  play: (batch: Batch) => Promise<Totals[]>,
): Promise<void> {
  let dealt = 0;
  const work = async (): Promise<void> => {
    let size = 1;
    while (dealt < games && !signal?.aborted) {
      const batch: Batch = { first: dealt, games: Math.min(size, Math.ceil((games - dealt) / threads)) };
      dealt += batch.games;
      const started = performance.now();
      for (const [index, more] of (await play(batch)).entries()) merge(at(totals, index), more);
      if (performance.now() - started < BATCH_MS) size *= 2;
      onProgress?.(at(totals, 0).games);
    }
  };
  await Promise.all(range(threads).map(work));
}
