import type { Decision, Game } from '../engine/game.ts';
import { getOrMake, type Memo } from '../engine/memo.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import { rulesetFor } from './cast.ts';
import type { Header, MatchRecord, StoredPlan } from './record.ts';
import { type CachedGame, cachedGame } from './state/cached-game.ts';
import { WorkingCopy } from './state/working-copy.ts';

const planKeys = new WeakMap<StoredPlan, string>();

interface Cast extends Pick<CachedGame, 'memoAt'> {
  key: string;
  ruleset: Ruleset;
}

/** What is worked out from a match's record, kept for as long as the part that it came from stays the same. */
export class RulesCache {
  readonly header: Header;
  readonly workingCopy: WorkingCopy;
  readonly #game: Game;
  #cast: Cast | undefined;
  #decisions: { state: unknown; open: readonly Decision[] } | undefined;

  constructor(game: Game, header: Header) {
    this.#game = game;
    this.header = header;
    this.workingCopy = new WorkingCopy(game.branches);
  }

  rulesetFor(record: MatchRecord): Ruleset {
    return this.#castFor(record).ruleset;
  }

  memoAt(record: MatchRecord): Memo {
    return this.#castFor(record).memoAt(record.play?.state);
  }

  #castFor(record: MatchRecord): Cast {
    const { chairs, hall, plan } = record;
    // A plan is replaced whole, and never changed in place.
    const key = plan
      ? getOrMake(planKeys, plan, () => JSON.stringify([plan.cast, plan.settings, plan.breaks]))
      : `${chairs.length} ${hall?.teams ?? null}`;
    if (this.#cast?.key !== key) {
      const ruleset = rulesetFor(this.#game, this.header, record);
      const { game, memoAt } = cachedGame(ruleset.game);
      this.#cast = { key, ruleset: { ...ruleset, game }, memoAt };
    }
    return this.#cast;
  }

  decisionsIn(record: MatchRecord): readonly Decision[] {
    const { play } = record;
    if (!play) return [];
    if (this.#decisions === undefined || this.#decisions.state !== play.state) {
      const { game, content } = this.rulesetFor(record);
      this.#decisions = { state: play.state, open: game.decisions(play.state, content) };
    }
    return this.#decisions.open;
  }
}
