import { Refusal } from '../../engine/refusal.ts';
import type { Viewpoint } from '../../protocol/replay.ts';
import { chairAt } from '../guards.ts';
import type { Match } from '../match.ts';
import { formerNamesFor } from '../people/former-names.ts';
import type { MatchRecord } from '../record.ts';
import { type Mark, rowsOf } from '../saves/journal.ts';
import { tableInfo } from '../views/parts.ts';
import { actorsOf } from './playthrough.ts';
import type { Encoded, ReplayPart } from './request.ts';

/** A finished match, seen again. It says which ending is shown, and the platform does the work. */
export class Replay {
  readonly #match: Match;
  #shown: { end: Mark; record: MatchRecord; events: number } | undefined;

  constructor(match: Match) {
    this.#match = match;
  }

  async index(viewpoint: Viewpoint): Promise<Encoded> {
    const formerNames = formerNamesFor(this.#match, actorsOf(viewpoint));
    return this.#show({ type: 'index', viewpoint, table: tableInfo(this.#match), formerNames });
  }

  reel(viewpoint: Viewpoint, number: number): Promise<Encoded> {
    return this.#show({ type: 'reel', viewpoint, number });
  }

  swing(): Promise<Encoded> {
    return this.#show({ type: 'swing' });
  }

  /** The match must still be over when the answer is ready, since a rewind may reopen it at any moment. */
  async #show(part: ReplayPart): Promise<Encoded> {
    const match = this.#match;
    const rewinds = this.#requireOver();
    if ('viewpoint' in part && typeof part.viewpoint === 'number') chairAt(match.record, part.viewpoint);
    const { end, record } = this.#ending();
    const source = { ...rowsOf(match), ending: async () => ({ header: match.header, record }) };
    const answer = await match.platform.replay({ game: match.game.id, end, part }, source);
    this.#requireOver(rewinds);
    return answer;
  }

  /** Talk after the game leaves the ending where it is, so that what has been made of it still serves. */
  #ending(): { end: Mark; record: MatchRecord } {
    const { record, log, committed } = this.#match;
    const shown = this.#shown;
    const [then, now] = [shown?.record.play, record.play];
    if (shown?.events === log.length && then?.state === now?.state && then?.rewinds === now?.rewinds) return shown;
    const { id, seq, checksum } = committed.chain;
    this.#shown = { end: { id, seq, checksum }, record, events: log.length };
    return this.#shown;
  }

  #requireOver(rewinds?: number): number {
    const { play } = this.#match.record;
    if (play?.outcome && play.rewinds === (rewinds ?? play.rewinds)) return play.rewinds;
    throw new Refusal('conflict', 'This game has no replay until it is over.');
  }
}
