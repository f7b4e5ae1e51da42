import type { Agenda } from '../../bots/agenda.ts';
import { botOf } from '../../bots/levels.ts';
import type { Position } from '../../bots/sight.ts';
import type { Decision, Input } from '../../engine/game.ts';

type Player = Parameters<Agenda['consult']>[2];

/** A bot that fails does not hold up the table: it then moves at random. */
export function consultSafely(
  agenda: Agenda,
  position: Position,
  decision: Decision,
  player: Player,
  report: (error: unknown) => void,
): Input<unknown> | undefined {
  try {
    return agenda.consult(position, decision, player);
  } catch (error) {
    report(error);
    const bot = botOf(position.ruleset.game, 'random');
    return decision.optional ? undefined : agenda.consult(position, decision, { ...player, bot });
  }
}
