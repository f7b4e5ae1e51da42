import '../protocol/polyfills.ts';
import { expose, type Remote, wrap } from 'comlink';
import { Searcher, type SearchTask } from '../bots/searcher.ts';
import { findGame } from '../engine/catalogue.ts';
import { must } from '../engine/lists.ts';
import { games } from '../games/index.ts';
import type { DeviceWorker } from '../protocol/device.ts';
import { Engine } from './engine.ts';

const searcher = new Searcher(() => performance.now());
let engine: Engine | undefined;

const worker: DeviceWorker & { search(task: SearchTask): unknown } = {
  start(openAnother): void {
    let other: Promise<Remote<typeof worker>> | undefined;
    engine = new Engine(games, async (task) => {
      other ??= openAnother().then((port) => wrap<typeof worker>(port));
      const opened = await other.catch((error: unknown) => {
        other = undefined;
        throw error;
      });
      return opened.search(task);
    });
  },
  respond: (request) => must(engine).respond(request),
  connect: (port) => must(engine).connect(port),
  search: (task) => searcher.answer(findGame(games, task.request.game), task),
};

expose(worker);
