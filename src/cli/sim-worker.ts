import { findGame } from '../engine/catalogue.ts';
import { games } from '../games/index.ts';
import { type Batch, playBatch } from '../sim/batch.ts';
import type { Totals } from '../sim/totals.ts';

export default function work(batch: Batch): Totals {
  return playBatch(findGame(games, batch.game), batch);
}
