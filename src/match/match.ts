import type { Decision, Game } from '../engine/game.ts';
import type { Logged } from '../engine/log.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import { verify } from '../store/chain.ts';
import { Damage } from '../store/damage.ts';
import type { WholeMatch } from '../store/store.ts';
import type { Platform } from './platform.ts';
import { Quota } from './quota.ts';
import type { Header, MatchRecord, StoredChatLine } from './record.ts';
import { RulesCache } from './rules-cache.ts';
import type { Committed, Restored } from './saves/saved.ts';

/** A match as it is committed, or as a transaction has it. */
export type MatchState = Pick<Match, 'header' | 'record' | 'ruleset'>;

/** One match as it is committed, so what can be read here is always on disk. Only its `MatchWriter` moves it on. */
export class Match {
  readonly game: Game;
  readonly header: Header;
  readonly quota: Quota;
  readonly cache: RulesCache;
  readonly platform: Platform;
  committed: Committed;

  constructor(platform: Platform, restored: Restored) {
    const { game, header } = restored;
    this.quota = new Quota(game, () => platform.time.steady(), platform.report);
    this.game = this.quota.game;
    this.header = header;
    this.cache = new RulesCache(this.game, header);
    this.platform = platform;
    this.committed = restored;
  }

  /** Never changed in place, and a later one shares every part that is the same, so the two are quick to compare. */
  get record(): MatchRecord {
    return this.committed.record;
  }

  get state(): unknown {
    return this.record.play?.state;
  }

  get seq(): number {
    return this.committed.chain.seq;
  }

  get log(): readonly Logged[] {
    return this.committed.history.log;
  }

  get chat(): readonly StoredChatLine[] {
    return this.committed.history.chat;
  }

  get ruleset(): Ruleset {
    return this.cache.rulesetFor(this.record);
  }

  get decisions(): readonly Decision[] {
    return this.cache.decisionsIn(this.record);
  }

  /** All that the store has of it, checked, and with every entry that is known here. */
  async stored(): Promise<WholeMatch> {
    const { id, seq, checksum } = this.committed.chain;
    const whole = await this.platform.store.whole(id);
    if (!whole) throw new Damage(id, 'its header is missing');
    if (verify({ ...whole, head: Math.max(whole.head, seq) })[seq]?.checksum !== checksum)
      throw new Damage(id, 'its journal is not the one that was played');
    return whole;
  }
}
