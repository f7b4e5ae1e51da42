import { searches } from '../../bots/levels.ts';
import { answer, plainSight, type SearchRequest } from '../../bots/search-request.ts';
import { type Position, SeatSight } from '../../bots/sight.ts';
import type { Sight } from '../../engine/bot.ts';
import type { Decision, Game, Types } from '../../engine/game.ts';
import { at } from '../../engine/lists.ts';
import { Busy } from '../../engine/refusal.ts';
import type { Seat } from '../../engine/types.ts';
import { publicId } from '../../protocol/decision-ids.ts';
import { playOf } from '../guards.ts';
import type { Match } from '../match.ts';
import { peopleSeats } from '../record.ts';
import type { Transaction } from '../transaction.ts';

/** A move that was searched for, and the `searchKey` that it holds for. */
export interface SearchResult {
  key: string;
  action: unknown;
}

/** Whether a bot of this level answers a decision from a worker. That depends on nothing but what its seat is asked. */
export function isSearched({ ruleset, state }: Position, decision: Decision, seat: Seat, level: string): boolean {
  const { game, content } = ruleset;
  if (!searches(game, level)) return false;
  return game.bots[level]?.search?.needs(game.ask(state, decision.id, seat, content)) ?? !decision.optional;
}

/**
 * All that a search starts from. Its result is stale once this differs, and good while it does not: a secret move by
 * someone else changes nothing here, and so cannot be noticed from a search that begins again. For a bot
 * that searches in a hall it is only the decision, and who is playing.
 */
export function searchKey(match: Match | Transaction, decision: Decision, seat: Seat): string {
  const { record, ruleset } = match;
  const chair = at(record.chairs, seat);
  const isInHall = chair.bot !== null && ruleset.game.bots[chair.bot]?.search !== undefined;
  const basis = isInHall ? peopleSeats(record) : sightOf(match, decision, seat);
  return JSON.stringify([publicId(playOf(record), decision.id), chair, basis]);
}

/** Whether a result can be played now. */
export function isFresh(tx: Transaction, decision: Decision, seat: Seat, { key, action }: SearchResult): boolean {
  if (key !== searchKey(tx, decision, seat)) return false;
  const { game, content, reference } = tx.ruleset;
  return action === undefined || !game.check(game.ask(tx.state, decision.id, seat, content), action, reference);
}

/**
 * Puts a decision to a bot on a worker. If that goes wrong, the standard bot answers from the same sight. A full queue
 * is no fault, so `Busy` is left to the caller.
 */
export async function search(
  match: Match,
  decision: Decision,
  { seat, level, seed }: { seat: Seat; level: string; seed: number },
): Promise<SearchResult> {
  const { platform } = match;
  const { game } = match.ruleset;
  const key = searchKey(match, decision, seat);
  const sight = sightOf(match, decision, seat);
  const events = game.bots[level]?.search?.events(sight) ?? sight.events;
  const request: SearchRequest = { game: game.id, level, sight: { ...sight, events }, seed };
  try {
    return { key, action: legal(game, request, await platform.search(request)) };
  } catch (error) {
    if (error instanceof Busy) throw error;
    platform.report(error);
    return { key, action: legal(game, request, answer(game, { ...request, level: 'standard' })) };
  }
}

function sightOf(match: Match | Transaction, decision: Decision, seat: Seat): Sight<Types> {
  return plainSight(new SeatSight(match, decision, seat, peopleSeats(match.record)));
}

function legal(game: Game, { level, sight }: SearchRequest, action: unknown): unknown {
  if (action === undefined && sight.optional) return undefined;
  const reason = game.check(sight.ask, game.schemas.action.parse(action), sight.reference);
  if (reason) throw new Error(`The ${level} bot in seat ${sight.seat} broke a rule: ${reason}`);
  return action;
}
