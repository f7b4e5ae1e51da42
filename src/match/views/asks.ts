import { askedOf, type Decision } from '../../engine/game.ts';
import { getOrMake } from '../../engine/memo.ts';
import type { Actor } from '../../engine/types.ts';
import { publicId } from '../../protocol/decision-ids.ts';
import type { Asked } from '../../protocol/messages.ts';
import { makePatch } from '../../protocol/patch.ts';
import { playOf } from '../guards.ts';
import type { Match } from '../match.ts';
import type { MatchRecord } from '../record.ts';

/** What each actor is asked. A hall has hundreds of decisions open, so the work is shared wherever it can be. */
export class Asks {
  readonly #match: Match;
  #record: MatchRecord | undefined;
  #open = new Map<Actor, Decision[]>();
  /** By decision, for a game whose asks are the same for all their actors. */
  #shared = new Map<string, Asked>();
  #sharedBefore = new Map<string, Asked>();

  constructor(match: Match) {
    this.#match = match;
  }

  /** While a bot stands in for them, they have none. */
  of(actor: Actor): Asked[] {
    const { record } = this.#match;
    if (actor !== 'facilitator' && record.chairs[actor]?.bot !== null) return [];
    if (record !== this.#record) this.#moveOn();
    const shares = this.#match.game.asksAlike && actor !== 'facilitator';
    return (this.#open.get(actor) ?? []).map((decision) =>
      shares ? this.#share(decision, actor) : this.#ask(decision, actor),
    );
  }

  #moveOn(): void {
    const { record, decisions } = this.#match;
    this.#record = record;
    this.#sharedBefore = this.#shared;
    this.#shared = new Map();
    this.#open = new Map();
    for (const decision of decisions) {
      for (const actor of askedOf(decision)) getOrMake(this.#open, actor, () => []).push(decision);
    }
  }

  /** One that has not changed stays the same object, so that it is compared once and not for each of its actors. */
  #share(decision: Decision, actor: Actor): Asked {
    return getOrMake(this.#shared, decision.id, () => {
      const before = this.#sharedBefore.get(decision.id);
      const asked = this.#ask(decision, actor);
      return before && !makePatch(before, asked) ? before : asked;
    });
  }

  #ask({ id, optional, signOff, clock }: Decision, actor: Actor): Asked {
    const { game, record, ruleset, memo } = this.#match;
    const play = playOf(record);
    return {
      id: publicId(play, id),
      optional: optional === true,
      signOff,
      clock,
      since: actor === 'facilitator' ? play.askedAt[id] : undefined,
      ask: game.ask(play.state, id, actor, ruleset.content, memo),
    };
  }
}
