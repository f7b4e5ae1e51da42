import { useState } from 'react';
import type { Tile } from '../public/atlas.ts';
import { Plan } from '../public/moves.ts';
import { type Deed, type Orders, ordersFor } from '../public/orders.ts';
import { walkOf } from '../public/replay.ts';
import type { Content, Situation, Step, TileId } from '../public/types.ts';

interface Draft {
  turn: string | undefined;
  /** Each is taken back whole. */
  legs: Step[][];
  chosen?: TileId | undefined;
  /** Why the last order was not taken. */
  refusal?: string | undefined;
}

/** A turn in the making. Out of turn it still looks at tiles, and takes no orders. */
export interface Planning {
  situation: Situation;
  plan: Plan;
  /** The tile that is being looked at, which is the end of the plan until another is chosen. */
  cursor: Tile;
  orders: Orders;
  refusal: string | undefined;
  yours: boolean;
  choose(tile: Tile): void;
  /** A first tap chooses a tile, a second walks there, and a third maps it. */
  tap(tile: Tile): void;
  order(deed: Deed): void;
  undo(): void;
}

/** `turn` is the id of the viewer's open decision, if there is one. */
export function usePlanning(situation: Situation, turn: string | undefined, content: Content): Planning {
  const [kept, setDraft] = useState<Draft>();
  const draft = kept && kept.turn === turn ? kept : { turn, legs: [] };
  const { legs } = draft;
  const plan = new Plan(situation, content);
  plan.follow(legs.flat());
  const cursor = draft.chosen ? plan.terrain.atlas.tile(draft.chosen) : plan.tile;
  const orders = ordersFor(cursor, situation, plan.steps, content);
  const yours = turn !== undefined;

  const choose = ({ id }: Tile): void => setDraft({ turn, legs, chosen: id });
  const order = (deed: Deed): void => {
    const { steps, refusal } = orders[deed];
    if (!yours) return;
    if (refusal) setDraft({ ...draft, refusal });
    else setDraft({ turn, legs: [...legs, steps], chosen: walkOf(plan.tile.id, steps).at(-1) });
  };
  return {
    situation,
    plan,
    cursor,
    orders,
    refusal: draft.refusal,
    yours,
    choose,
    order,
    tap: (tile) => (tile.id === draft.chosen ? order(tile === plan.tile ? 'map' : 'move') : choose(tile)),
    undo: () => setDraft({ turn, legs: legs.slice(0, -1) }),
  };
}
