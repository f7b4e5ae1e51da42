import type { Position } from '../../bots/sight.ts';
import type { Decision, Input } from '../../engine/game.ts';
import type { Seat } from '../../engine/types.ts';

/** The answer that a person has left in advance for a decision, if they have. */
export function standingMove(
  { ruleset: { game, content }, state }: Position,
  { id, actors, optional }: Decision,
): (Input<unknown> & { actor: Seat }) | undefined {
  const [actor] = actors;
  if (optional || actors.length > 1 || typeof actor !== 'number') return undefined;
  const action = game.standingAnswer?.(game.ask(state, id, actor, content));
  return action === undefined ? undefined : { type: 'act', decision: id, actor, action };
}
