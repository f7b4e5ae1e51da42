import { at, take } from '../../../../engine/lists.ts';
import type { Rng } from '../../../../engine/rng.ts';
import type { Seat } from '../../../../engine/types.ts';
import { AIMED_ORDERS, ASSETS, type Face } from '../../public/cards.ts';
import { reachOf } from '../../public/targets.ts';
import type { Event, PublicView } from '../../public/types.ts';
import type { State } from '../../table.ts';

/** How likely a player is to be holding a card, against one that they had no use for. */
const HELD = { assetAfterIdling: 0.02, orderAfterIdling: 0.1, orderOtherwise: 0.4 };

export type Tells = Partial<Record<Face, number>>;

/** What a rival's turns give away: few players keep a card that they could have played. */
export function tellsOf(rival: Seat, { countries }: PublicView, events: readonly Event[]): Tells {
  const own = events.filter((event) => event.type !== 'ended' && event.seat === rival);
  const newHand = own.findLastIndex((event) => event.type === 'drew' && event.count > 1);
  const turns: Event['type'][][] = [];
  for (const { type } of own.slice(Math.max(0, newHand))) {
    if (type === 'drew') turns.push([]);
    else turns.at(-1)?.push(type);
  }
  const tells: Tells = {};
  const last = turns.at(-1);
  if (!last) return tells;
  if (turns.some((turn) => !turn.includes('stockpiled')))
    for (const asset of ASSETS) tells[asset] = HELD.assetAfterIdling;
  const gaveNoOrder = last.every((type) => type === 'stockpiled' || type === 'passed');
  for (const order of AIMED_ORDERS) {
    if (reachOf(order, { seat: rival, countries }).length === 0) continue;
    tells[order] = gaveNoOrder ? HELD.orderAfterIdling : HELD.orderOtherwise;
  }
  return tells;
}

/** Deals a rival's hand again from the imagined draw pile, in the light of their tells. */
export function redeal({ countries, drawPile }: State, rival: Seat, tells: Tells, rng: Rng): void {
  const { hand } = at(countries, rival);
  const size = hand.length;
  drawPile.push(...hand.splice(0));
  while (hand.length < size) {
    const index = rng.int(drawPile.length);
    if (rng.chance(tells[at(drawPile, index)] ?? 1)) hand.push(take(drawPile, index));
  }
  rng.shuffle(drawPile);
}
