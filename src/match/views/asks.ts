import { askedOf, type Decision } from '../../engine/game.ts';
import type { Actor } from '../../engine/types.ts';
import { publicId } from '../../protocol/decision-ids.ts';
import type { Asked } from '../../protocol/messages.ts';
import { standingMove } from '../bots/standing-moves.ts';
import type { Match } from '../match.ts';

/** What an actor is asked. While a bot stands in for them, they have none. */
export function asksOf(match: Match, actor: Actor): Asked[] {
  const { record, cache } = match;
  const { play } = record;
  if (!play || (actor !== 'facilitator' && record.chairs[actor]?.bot !== null)) return [];
  const { game, content } = match.ruleset;
  const askedAt = actor === 'facilitator' ? play.askedAt : undefined;
  const memo = cache.memoAt(record);
  // These are run again for later states, so they must take the state from the match each time.
  const byActor = (): Partial<Record<Actor, Decision[]>> =>
    memo('decisions by actor', [], () => grouped(game.decisions(match.state, content)));
  return memo(`asks of ${actor}`, [play.rewinds, askedAt], () =>
    memo(`decisions of ${actor}`, [], () => byActor()[actor] ?? []).map(({ id, optional, signOff, clock }) => ({
      id: publicId(play, id),
      optional: optional === true,
      signOff,
      clock,
      since: askedAt?.[id],
      ask: game.ask(match.state, id, actor, content),
    })),
  );
}

/** The decisions for which play waits for a person in these roles. */
export function awaiting(match: Match, actors: readonly Actor[]): Decision[] {
  const played = actors.filter((actor) => actor === 'facilitator' || !match.record.chairs[actor]?.bot);
  return match.decisions.filter(
    (one) => !one.optional && askedOf(one).some((actor) => played.includes(actor)) && !standingMove(match, one),
  );
}

function grouped(decisions: readonly Decision[]): Partial<Record<Actor, Decision[]>> {
  const byActor: Partial<Record<Actor, Decision[]>> = {};
  for (const decision of decisions) {
    for (const actor of askedOf(decision)) {
      byActor[actor] ??= [];
      byActor[actor].push(decision);
    }
  }
  return byActor;
}
