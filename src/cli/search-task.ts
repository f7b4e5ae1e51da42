import { Searcher, type SearchTask } from '../bots/searcher.ts';
import { findGame } from '../engine/catalogue.ts';
import { games } from '../games/index.ts';

const searcher = new Searcher(() => performance.now());

export default function work(task: SearchTask): unknown {
  return searcher.answer(findGame(games, task.request.game), task);
}
