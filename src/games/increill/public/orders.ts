import { plural } from '../../../engine/words.ts';
import type { Tile } from './atlas.ts';
import { movesAlong, TurnPlan } from './moves.ts';
import { COST } from './tables.ts';
import type { Route } from './terrain.ts';
import type { Content, Situation, Step } from './types.ts';

export type Deed = Step['type'];

/** The steps that would do one deed at a tile, the walk there included. */
export interface Order {
  steps: Step[];
  cost: number;
  refusal: string | undefined;
}

/** What a party could do about one tile, from the end of its plan. */
export interface Orders extends Record<Deed, Order> {
  route: Route | undefined;
  /** The start of the route, as far as this turn's actions go. `move` walks it. */
  stretch: Tile[];
}

export function ordersFor(tile: Tile, situation: Situation, planned: readonly Step[], content: Content): Orders {
  const planWith = (steps: readonly Step[]): TurnPlan => {
    const plan = new TurnPlan(situation, content);
    plan.follow([...planned, ...steps]);
    return plan;
  };
  const plan = planWith([]);
  const route = plan.terrain.routesFrom(plan.tile).get(tile);
  if (!route) {
    const barrier = plan.terrain.barrier({ to: tile, by: 'crossing', island: tile.island });
    const refused = { steps: [], cost: 0, refusal: barrier ?? `Every way to ${tile.id} is closed.` };
    return { route, stretch: [], move: refused, map: refused, rescue: refused };
  }

  const walk = movesAlong(route.tiles);
  const walked = planWith(walk);
  const stretch = route.tiles.slice(0, walked.steps.length - planned.length);
  const tooDear = (cost: number): string =>
    `That takes ${plural(cost, 'action')}, and you have ${plan.actionsLeft || 'none'} left.`;
  const onArrival = (type: 'map' | 'rescue'): Order => {
    const cost = route.cost + COST[type];
    const refusal = plan.obstacleAt(tile, type) ?? (cost > plan.actionsLeft ? tooDear(cost) : undefined);
    return { steps: [...walk, { type }], cost, refusal };
  };
  const stuck = tile === plan.tile ? 'You are here.' : tooDear(route.cost);
  return {
    route,
    stretch,
    move: {
      steps: movesAlong(stretch),
      cost: plan.actionsLeft - walked.actionsLeft,
      refusal: stretch.length > 0 ? undefined : stuck,
    },
    map: onArrival('map'),
    rescue: onArrival('rescue'),
  };
}
