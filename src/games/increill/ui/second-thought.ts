import type { Doubt } from '../../../client/kit/sheet.tsx';
import { plural } from '../../../engine/words.ts';
import type { TurnPlan } from '../public/moves.ts';
import { couldWipeOut, oddsAt } from '../public/odds.ts';
import { COST } from '../public/tables.ts';
import type { Content } from '../public/types.ts';
import type { Planning } from './planning.ts';
import { tellOdds } from './words.ts';

/** Why ending the turn here is worth one question, if it is. */
export function doubtAbout({ plan, situation }: Planning, content: Content): Doubt | undefined {
  const odds = oddsAt(plan.tile, situation.world, content);
  const doubt = (title: string, cost: string): Doubt => ({
    title,
    verb: `Camp at ${plan.tile.id}`,
    children: `If you end your turn at ${plan.tile.id}: ${tellOdds(odds)}. ${cost}`,
  });
  if (couldWipeOut(odds, situation.party, content)) {
    return doubt(
      'Risk the whole party?',
      'A party with no members is out of the game, and ranks below every survivor.',
    );
  }
  if (!leavesUnspent(plan)) return undefined;
  const question = plan.steps.length === 0 ? 'Use no actions?' : `Leave ${plural(plan.actionsLeft, 'action')} unused?`;
  return doubt(question, 'Actions do not carry over to your next turn.');
}

/** Whether a plan leaves actions that could still score, or uses none when the party could move. */
export function leavesUnspent(plan: TurnPlan): boolean {
  const inReach = [...plan.terrain.routesFrom(plan.tile, plan.actionsLeft)];
  const couldScore = inReach.some(([tile, { cost }]) =>
    (['map', 'rescue'] as const).some((deed) => !plan.obstacleAt(tile, deed) && cost + COST[deed] <= plan.actionsLeft),
  );
  return couldScore || (plan.steps.length === 0 && inReach.length > 1);
}
