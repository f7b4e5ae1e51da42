import type { ReplayIndex, Viewpoint } from '../../protocol/replay.ts';
import { Deleted } from '../../store/store.ts';
import type { Header, MatchRecord } from '../record.ts';
import type { Mark, Rows } from '../saves/journal.ts';

export type ReplayPart =
  | ({ type: 'index'; viewpoint: Viewpoint } & Pick<ReplayIndex, 'table' | 'formerNames'>)
  | { type: 'reel'; viewpoint: Viewpoint; number: number }
  | { type: 'swing' }
  /** What the report is made of. The match need not be over. */
  | { type: 'findings' }
  /** Drops all that is remembered of a match that has been deleted. Only the id of its `end` is read. */
  | { type: 'forget' };

/** Plain data that can cross to a worker. It settles the answer, so it is also the key under which that is kept. */
export interface ReplayRequest {
  game: string;
  end: Mark;
  part: ReplayPart;
}

/** Where whoever makes a replay gets what it does not have yet. */
export interface ReplaySource extends Rows {
  /** The match as of the request's end, in today's shapes. */
  ending(): Promise<{ header: Header; record: MatchRecord }>;
}

const deleted = (): Promise<never> => Promise.reject(new Deleted());

/** The request that forgets a match, with a source that has nothing of it. */
export function forgetting(id: string): [ReplayRequest, ReplaySource] {
  return [
    { game: '', end: { id, seq: 0, checksum: '' }, part: { type: 'forget' } },
    { ending: deleted, outline: deleted, entries: deleted, snapshot: deleted },
  ];
}

/** An answer's JSON, ready to send. */
export interface Encoded {
  bytes: Uint8Array;
  gzipped: boolean;
}
