import type { Platform } from '../../match/platform.ts';
import { BoundedCache } from '../../match/replays/bounded-cache.ts';
import type { Encoded } from '../../match/replays/request.ts';
import { hashText } from '../../store/hash.ts';

const MOST_BYTES = 32_000_000;
/** About what it takes to keep even an empty answer. */
const OVERHEAD_BYTES = 500;

/** However many ask for a part of a replay, it is made once, and all are sent the same bytes. */
export function sharedReplays(make: Platform['replay']): Platform['replay'] {
  const answers = new BoundedCache<Encoded>(MOST_BYTES, ({ bytes }) => bytes.length + OVERHEAD_BYTES);
  return async (request, source) => {
    const prefix = `${request.end.id} `;
    if (request.part.type !== 'forget')
      return answers.get(prefix + hashText(JSON.stringify(request)), () => make(request, source));
    // A thread is not started only to be told to forget.
    return answers.drop(prefix) ? make(request, source) : { bytes: new Uint8Array(), gzipped: false };
  };
}
