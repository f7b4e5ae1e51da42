import { useState } from 'react';
import type { TableProps } from '../../../client/kit/contract.ts';
import type { Tile } from '../public/atlas.ts';
import { TurnPlan } from '../public/moves.ts';
import { type Deed, type Orders, ordersFor } from '../public/orders.ts';
import { walkOf } from '../public/replay.ts';
import type { IncreillPublic, Situation, Step, TileId } from '../public/types.ts';

/** The steps that are planned. Each leg is taken back whole. */
type Legs = Step[][];

/** Where this device is looking, which is no part of the draft. */
interface Look {
  turn: string | undefined;
  chosen?: TileId | undefined;
  /** Why the last order was not taken. */
  refusal?: string | undefined;
}

/** A turn in the making. Out of turn it still looks at tiles, and takes no orders. */
export interface Planning {
  situation: Situation;
  plan: TurnPlan;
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

/** `turn` is the id of the viewer's open decision, if there is one. The server holds the plan, and plays it at a deadline. */
export function usePlanning(
  situation: Situation,
  turn: string | undefined,
  { reference, drafted, draft }: TableProps<IncreillPublic>,
): Planning {
  const [lastLook, setLook] = useState<Look>();
  const look = lastLook && lastLook.turn === turn ? lastLook : { turn };
  const legs = drafted<Legs>(turn) ?? [];
  const plan = new TurnPlan(situation, reference);
  plan.follow(legs.flat());
  const cursor = look.chosen ? plan.terrain.atlas.tile(look.chosen) : plan.tile;
  const orders = ordersFor(cursor, situation, plan.steps, reference);

  const choose = ({ id }: Tile): void => setLook({ turn, chosen: id });
  // With no draft, a party that runs out of time walks to safety.
  const keep = (next: Legs, chosen?: TileId): void => {
    if (turn === undefined) return;
    if (next.length > 0) draft(turn, next, { steps: next.flat() });
    else draft(turn);
    setLook({ turn, chosen });
  };
  const order = (deed: Deed): void => {
    const { steps, refusal } = orders[deed];
    if (!refusal) keep([...legs, steps], walkOf(plan.tile.id, steps).at(-1));
    else if (turn !== undefined) setLook({ ...look, refusal });
  };
  return {
    situation,
    plan,
    cursor,
    orders,
    refusal: look.refusal,
    yours: turn !== undefined,
    choose,
    order,
    tap: (tile) => (tile.id === look.chosen ? order(tile === plan.tile ? 'map' : 'move') : choose(tile)),
    undo: () => keep(legs.slice(0, -1)),
  };
}
