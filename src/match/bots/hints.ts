import type { Decision, Game } from '../../engine/game.ts';
import { at, must } from '../../engine/lists.ts';
import { Refusal } from '../../engine/refusal.ts';
import { deriveSeed } from '../../engine/rng.ts';
import type { Seat } from '../../engine/types.ts';
import { publicId } from '../../protocol/decision-ids.ts';
import type { Hint } from '../../protocol/messages.ts';
import type { Viewer } from '../access.ts';
import { playOf } from '../guards.ts';
import type { Match } from '../match.ts';
import { tableInfo } from '../views/parts.ts';
import { type SearchResult, search, searchKey } from './search.ts';

export function givesHints(game: Game): boolean {
  return game.advise !== undefined && Object.hasOwn(game.bots, 'strong');
}

/** Tells a player what the strong bot would do in their seat. Asking again costs no second search. */
export class Hints {
  readonly #match: Match;

  readonly #latest = new Map<Seat, { key: string; result: Promise<SearchResult> }>();

  constructor(match: Match) {
    this.#match = match;
  }

  /** The viewer is identified again after the search, since they may have lost their seat during it. */
  async give(identify: () => Viewer, id: string): Promise<Hint> {
    const match = this.#match;
    if (!match.header.hints) throw new Refusal('forbidden', 'The host has not allowed hints at this table.');
    const { key, action } = await this.#search(...this.#open(identify(), id));
    const [decision, seat] = this.#open(identify(), id);
    if (key !== searchKey(match, decision, seat)) throw new Refusal('stale', 'The game has moved on. Ask again.');
    const { game, content, reference } = match.ruleset;
    const ask = game.ask(match.state, decision.id, seat, content);
    const { seats } = tableInfo(match);
    const words = must(game.advise?.(action, ask, { reference, name: (of) => at(seats, of).name }));
    return { decision: id, action, words };
  }

  #open({ actors }: Viewer, id: string): [Decision, Seat] {
    const { record, decisions } = this.#match;
    const own = actors.filter((actor) => actor !== 'facilitator');
    if (own.length === 0) throw new Refusal('forbidden', 'Only someone with a seat can ask for a hint.');
    const play = playOf(record);
    const decision = decisions.find((open) => !open.optional && publicId(play, open.id) === id);
    const seat = own.find((actor) => decision?.actors.includes(actor) && record.chairs[actor]?.bot === null);
    if (!decision || seat === undefined)
      throw new Refusal('stale', 'Play is not waiting for you to make that decision.');
    return [decision, seat];
  }

  /** Seeded by the decision alone, so that the hint tells nothing of the match's secret. */
  #search(decision: Decision, seat: Seat): Promise<SearchResult> {
    const key = searchKey(this.#match, decision, seat);
    const latest = this.#latest.get(seat);
    if (latest?.key === key) return latest.result;
    const result = search(this.#match, decision, { seat, level: 'strong', seed: deriveSeed(0, decision.id) });
    this.#latest.set(seat, { key, result });
    result.catch(() => this.#latest.get(seat)?.result === result && this.#latest.delete(seat));
    return result;
  }
}
