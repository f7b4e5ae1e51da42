import { bytesToHex, randomBytes } from '@noble/hashes/utils.js';
import type { SearchTask } from '../bots/searcher.ts';
import type { Game } from '../engine/game.ts';
import type { Cancel, Platform, Time } from '../match/platform.ts';
import { Replayer } from '../match/replays/replayer.ts';
import type { Store } from '../store/store.ts';

/** What a search shares with all that are ahead of it. A slow device thinks less, and not for longer. */
const ALLOWANCE_MS = 3000;

const time: Time = {
  now: () => Date.now(),
  steady: () => performance.now(),
  after(ms, task): Cancel {
    const timer = setTimeout(task, ms);
    return () => clearTimeout(timer);
  },
};

/** What a match takes from a browser's worker. `search` runs on another, so that moves do not wait for it. */
export function devicePlatform(
  games: readonly Game[],
  store: Store,
  search: (task: SearchTask) => Promise<unknown>,
  report: Platform['report'],
): Platform {
  const replayer = new Replayer(games);
  let searches = 0;
  return {
    store,
    time,
    report,
    waitsForScreens: true,
    nextTurn: () => new Promise((resolve) => setTimeout(resolve)),
    entropy: randomBytes,
    newId: () => bytesToHex(randomBytes(10)),
    search: (request) => search({ request, allowanceMs: ALLOWANCE_MS / ++searches }).finally(() => searches--),
    async replay(request, source) {
      const json = JSON.stringify(await replayer.answer(request, source));
      return { bytes: new TextEncoder().encode(json), gzipped: false };
    },
  };
}
