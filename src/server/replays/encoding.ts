import { gzipSync } from 'node:zlib';
import type { Game } from '../../engine/game.ts';
import type { Platform } from '../../match/platform.ts';
import { Replayer } from '../../match/replays/replayer.ts';

const SMALLEST_GZIPPED = 1024;

/** Makes and compresses replays on the thread that calls it. */
export function encodedReplays(games: readonly Game[]): Platform['replay'] {
  const replayer = new Replayer(games);
  return async (request, source) => {
    const json = JSON.stringify(await replayer.answer(request, source));
    const gzipped = json.length >= SMALLEST_GZIPPED;
    // A buffer may be a part of a larger one, which would be kept with it.
    return { bytes: new Uint8Array(gzipped ? gzipSync(json) : Buffer.from(json)), gzipped };
  };
}
