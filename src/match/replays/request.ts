import type { ReplayIndex, Viewpoint } from '../../protocol/replay.ts';
import type { Header, MatchRecord } from '../record.ts';
import type { Mark, Rows } from '../saves/journal.ts';

export type ReplayPart =
  | ({ type: 'index'; viewpoint: Viewpoint } & Pick<ReplayIndex, 'table' | 'formerNames'>)
  | { type: 'reel'; viewpoint: Viewpoint; number: number }
  | { type: 'swing' };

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

/** An answer's JSON, ready to send. */
export interface Encoded {
  bytes: Uint8Array;
  gzipped: boolean;
}
