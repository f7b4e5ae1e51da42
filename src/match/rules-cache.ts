import type { Decision, Game } from '../engine/game.ts';
import { copyUnfixed } from '../engine/json.ts';
import { getOrMake } from '../engine/memo.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import { rulesetFor } from './cast.ts';
import type { Header, MatchRecord, StoredPlan } from './record.ts';

const planKeys = new WeakMap<StoredPlan, string>();

/** What is worked out from a match's record, kept for as long as the part that it came from stays the same. */
export class RulesCache {
  readonly header: Header;
  readonly #game: Game;
  #cast: { key: string; ruleset: Ruleset } | undefined;
  #decisions: { state: unknown; open: readonly Decision[] } | undefined;
  /** The copy that the last move was made on. It serves for the next, unless that move failed half-way. */
  #spare: { copy: unknown; of: unknown } | undefined;

  constructor(game: Game, header: Header) {
    this.#game = game;
    this.header = header;
  }

  rulesetFor(record: MatchRecord): Ruleset {
    const { chairs, hall, plan } = record;
    // A plan is replaced whole, and never changed in place.
    const key = plan
      ? getOrMake(planKeys, plan, () => JSON.stringify([plan.cast, plan.settings]))
      : `${chairs.length} ${hall?.teams ?? null}`;
    if (this.#cast?.key !== key) this.#cast = { key, ruleset: rulesetFor(this.#game, this.header, record) };
    return this.#cast.ruleset;
  }

  /** For a record that will not change. */
  decisionsIn(record: MatchRecord): readonly Decision[] {
    const { play } = record;
    if (!play) return [];
    if (this.#decisions === undefined || this.#decisions.state !== play.state) {
      this.#decisions = { state: play.state, open: this.#game.decisions(play.state, this.rulesetFor(record).content) };
    }
    return this.#decisions.open;
  }

  /** A copy of a game's state that is the caller's to change. */
  workingCopy(state: unknown): unknown {
    const spare = this.#spare;
    this.#spare = undefined;
    return spare && spare.of === state ? spare.copy : copyUnfixed(state);
  }

  keepCopy(copy: unknown, of: unknown): void {
    this.#spare = { copy, of };
  }
}
