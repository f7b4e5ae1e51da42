import { botOf } from '../bots/levels.ts';
import { editionOf } from '../engine/edition.ts';
import type { Config, Game } from '../engine/game.ts';
import { deriveSeed } from '../engine/rng.ts';
import { BotGame } from './play.ts';
import { addShares, increase, noTotals, type Totals } from './totals.ts';

/** Some games of a simulation, as plain data that can cross to a worker. */
export interface Batch {
  game: string;
  config: Config;
  content: unknown;
  /** A level for each seat. */
  bots: string[];
  seed: number;
  first: number;
  games: number;
}

/** Each game's seed comes from its number alone, so it plays the same in any batch on any thread. */
export function playBatch(game: Game, batch: Batch): Totals {
  const edition = editionOf(game, batch.config, batch.content);
  const bots = batch.bots.map((level) => botOf(game, level));
  const totals = noTotals(bots.length);
  const add = (key: string, amount?: number): void => increase(totals.counts, key, amount);
  const endings = new Map<string, number>();
  for (let number = batch.first; number < batch.first + batch.games; number++) {
    const { playout, moves } = new BotGame(edition, bots, deriveSeed(batch.seed, number)).playOut();
    const outcome = playout.outcome();
    totals.games++;
    totals.moves += moves;
    if (!outcome) {
      totals.unfinished++;
      continue;
    }
    addShares(totals, outcome.shares);
    increase(totals.rounds, outcome.rounds);
    increase(endings, outcome.ending);
    game.tally?.({ state: playout.state, events: playout.events('facilitator'), content: playout.content }, add);
  }
  for (const [ending, games] of endings) add(`endings.${ending}`, games);
  return totals;
}
