import { games } from '../games/index.ts';
import { encodedReplays } from '../server/replays/encoding.ts';
import { type ReplayResult, type ReplayTask, runReplayTask } from '../server/replays/thread.ts';

const make = encodedReplays(games);

export default function work(task: ReplayTask): Promise<ReplayResult> {
  return runReplayTask(make, task);
}
