import { answer, plainSight, type SearchRequest } from '../../bots/search-request.ts';
import { SeatSight } from '../../bots/sight.ts';
import type { Sight } from '../../engine/bot.ts';
import type { Decision, Game, Types } from '../../engine/game.ts';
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

/**
 * All that a search starts from. Its result is stale once this differs, and good while it does not: a secret move by
 * someone else changes nothing here, and so cannot be noticed from a search that begins again.
 */
export function searchKey(match: Match | Transaction, decision: Decision, seat: Seat): string {
  const { record } = match;
  return JSON.stringify([publicId(playOf(record), decision.id), record.chairs[seat], sightOf(match, decision, seat)]);
}

/** Puts a required decision to a bot on a worker. If that fails, the standard bot answers from the same sight. */
export async function search(
  match: Match,
  decision: Decision,
  { seat, level, seed }: { seat: Seat; level: string; seed: number },
): Promise<SearchResult> {
  const { platform } = match;
  const { game } = match.ruleset;
  const key = searchKey(match, decision, seat);
  const request: SearchRequest = { game: game.id, level, sight: sightOf(match, decision, seat), seed };
  try {
    return { key, action: legal(game, request, await platform.search(request)) };
  } catch (error) {
    platform.report(error);
    return { key, action: legal(game, request, answer(game, { ...request, level: 'standard' })) };
  }
}

function sightOf(match: Match | Transaction, decision: Decision, seat: Seat): Sight<Types> {
  return plainSight(new SeatSight(match, decision, seat, peopleSeats(match.record)));
}

function legal(game: Game, { level, sight }: SearchRequest, action: unknown): unknown {
  const reason = game.check(sight.ask, game.schemas.action.parse(action), sight.reference);
  if (reason) throw new Error(`The ${level} bot in seat ${sight.seat} broke a rule: ${reason}`);
  return action;
}
