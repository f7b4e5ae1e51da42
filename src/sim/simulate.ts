import { setImmediate } from 'node:timers/promises';
import { Piscina } from 'piscina';
import { requireLevel, searches } from '../bots/levels.ts';
import type { Game } from '../engine/game.ts';
import { at, range } from '../engine/lists.ts';
import { Refusal } from '../engine/refusal.ts';
import { deriveSeed } from '../engine/rng.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import { type Batch, batchPlayer, type SimulationSpec } from './batch.ts';
import { merge, noTotals, type Totals } from './totals.ts';

/** Batches grow until one takes this long, which keeps the progress moving and an interruption cheap. */
const BATCH_MS = 60;

export interface Simulation extends Pick<SimulationSpec, 'rotate' | 'budget' | 'challengers'> {
  /** One, or one for each value of a sweep. */
  rulesets: readonly Ruleset[];
  /** One level for all seats, or one for each. */
  bots: readonly string[];
  games: number;
  seed: string;
  workers: number;
  /** A module whose default export plays a `Batch` of the `SimulationSpec` in its `workerData`. */
  workerModule: URL;
  /** Ends the simulation early, with the games that are finished by then. */
  signal?: AbortSignal;
  onProgress?(games: number): void;
}

/** What came of the games of one ruleset. */
export interface Run {
  ruleset: Ruleset;
  /** By seat, in the first game. */
  bots: readonly string[];
  rotate: boolean;
  /** The level that replaced one side in each game, if one did. */
  challenger?: string | undefined;
  totals: Totals;
  seconds: number;
}

export async function simulate(simulation: Simulation): Promise<Run[]> {
  const { rulesets, games, rotate = false, budget, challengers = [] } = simulation;
  const { game } = at(rulesets, 0);
  const bots = levelsBySeat(simulation);
  const variants = rulesets.map(({ config, content }) => ({ config, content }));
  const seed = deriveSeed(0, simulation.seed);
  const spec: SimulationSpec = { game: game.id, variants, bots, rotate, budget, challengers, seed };
  const threads = Math.min(simulation.workers, games);
  const runs = rulesets.flatMap((ruleset) =>
    [undefined, ...challengers].map((challenger) => ({ ruleset, bots, rotate, challenger, totals: noTotals() })),
  );
  const totals = runs.map((run) => run.totals);

  // A game between bots that search can take a minute, and on this thread nothing could interrupt it.
  const alone = threads === 1 && ![...bots, ...challengers].some((level) => searches(game, level));
  const executor = alone ? onThisThread(game, spec) : await onWorkers(simulation, threads, spec);
  try {
    simulation.onProgress?.(0);
    const started = performance.now();
    await shareOut(simulation, threads, totals, executor.play);
    const seconds = (performance.now() - started) / 1000;
    return runs.map((run) => ({ ...run, seconds }));
  } finally {
    await executor.close();
  }
}

interface Executor {
  play(batch: Batch): Promise<Totals[]>;
  close(): Promise<void>;
}

function onThisThread(game: Game, spec: SimulationSpec): Executor {
  const play = batchPlayer(game, spec);
  return { play: (batch) => setImmediate(play(batch)), close: () => Promise.resolve() };
}

/** It waits for a worker to load, so that the time this takes is not counted as play. An interruption drops the games in hand. */
async function onWorkers(
  { workerModule, signal }: Simulation,
  threads: number,
  spec: SimulationSpec,
): Promise<Executor> {
  const pool = new Piscina<Batch, Totals[]>({
    filename: workerModule.href,
    workerData: spec,
    minThreads: threads,
    maxThreads: threads,
  });
  const close = (): Promise<void> => {
    signal?.removeEventListener('abort', close);
    return pool.destroy();
  };
  const play: Executor['play'] = (batch) =>
    pool.run(batch).catch((error) => (signal?.aborted ? [] : Promise.reject(error)));
  await play({ first: 0, games: 0 });
  signal?.addEventListener('abort', close);
  return { play, close };
}

function levelsBySeat({ rulesets, bots, challengers = [] }: Simulation): string[] {
  const { game, config, places } = at(rulesets, 0);
  if (bots.length !== 1 && bots.length !== config.players) {
    const misfit = `${bots.length} do not fit ${config.players}`;
    throw new Refusal('malformed', `Name one bot for all seats or one for each: ${misfit}.`);
  }
  for (const level of [...bots, ...challengers]) requireLevel(game, level);
  return places.map((_, seat) => at(bots, seat % bots.length));
}

/** Each thread takes the next games as soon as it is free, so nothing is ever queued. */
async function shareOut(
  { games, signal, onProgress }: Simulation,
  threads: number,
  totals: Totals[],
  play: Executor['play'],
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
