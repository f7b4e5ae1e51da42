import type { Decision } from '../engine/game.ts';
import type { Actor } from '../engine/types.ts';
import type { Asked } from '../protocol/messages.ts';
import { makePatch } from '../protocol/patch.ts';
import { playOf } from './guards.ts';
import type { Match } from './match.ts';
import { publicId } from './play.ts';
import type { MatchRecord } from './record.ts';

/** What each actor is asked. A hall has hundreds of decisions open, so the work is shared wherever it can be. */
export class Asks {
  readonly #match: Match;
  #record: MatchRecord | undefined;
  #open = new Map<Actor, Decision[]>();
  /** By decision, for a game whose asks are the same for all their actors. */
  #shared = new Map<string, unknown>();
  #sharedBefore = new Map<string, unknown>();

  constructor(match: Match) {
    this.#match = match;
  }

  /** While a bot stands in for them, they have none. */
  of(actor: Actor): Asked[] {
    const { record } = this.#match;
    if (actor !== 'facilitator' && record.chairs[actor]?.bot !== null) return [];
    if (record !== this.#record) this.#moveOn();
    return (this.#open.get(actor) ?? []).map(({ id, optional, clock }) => ({
      id: publicId(playOf(record), id),
      optional: optional === true,
      clock,
      since: actor === 'facilitator' ? record.play?.askedAt[id] : undefined,
      ask: this.#shared.get(id) ?? this.#ask(id, actor),
    }));
  }

  #moveOn(): void {
    const { record, decisions } = this.#match;
    this.#record = record;
    this.#sharedBefore = this.#shared;
    this.#shared = new Map();
    this.#open = new Map();
    for (const decision of decisions) {
      for (const actor of decision.actors) {
        const own = this.#open.get(actor);
        if (own) own.push(decision);
        else this.#open.set(actor, [decision]);
      }
    }
  }

  /** One that has not changed stays the same object, so that it is compared once and not for each of its actors. */
  #ask(id: string, actor: Actor): unknown {
    const { game, record, edition } = this.#match;
    const ask = game.ask(record.play?.state, id, actor, edition.content);
    if (!game.asksAlike) return ask;
    const before = this.#sharedBefore.get(id);
    this.#shared.set(id, makePatch(before, ask) ? ask : before);
    return this.#shared.get(id);
  }
}
