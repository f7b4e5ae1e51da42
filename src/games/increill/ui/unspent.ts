import type { TurnPlan } from '../public/moves.ts';
import { COST } from '../public/tables.ts';

/** Whether a plan leaves actions that could still score, or uses none when the party could move. */
export function leavesUnspent(plan: TurnPlan): boolean {
  const inReach = [...plan.terrain.routesFrom(plan.tile, plan.actionsLeft)];
  const couldScore = inReach.some(([tile, { cost }]) =>
    (['map', 'rescue'] as const).some((deed) => !plan.obstacleAt(tile, deed) && cost + COST[deed] <= plan.actionsLeft),
  );
  return couldScore || (plan.steps.length === 0 && inReach.length > 1);
}
