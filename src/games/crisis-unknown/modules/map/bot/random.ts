import type { Rng } from '../../../../../engine/rng.ts';
import type { Reference } from '../../../public/reference.ts';
import { GARRISON } from '../../../public/terms.ts';
import type { Orders, OrdersAsk } from '../public/orders.ts';
import { checkOrders, forcesAfter, moveOf, neighboursOf, noOrders, routesOf, yardsOf } from '../public/orders.ts';

const STRIKE_CHANCE = 0.3;

/** Tries one random order for each unit, and keeps those that are legal together. */
export function randomOrders(ask: OrdersAsk, rng: Rng, reference: Reference): Orders {
  let orders = noOrders();
  const attempt = <Kind extends keyof Orders>(kind: Kind, order: Orders[Kind][number]): void => {
    const more = { ...orders, [kind]: [...orders[kind], order] };
    if (!checkOrders(ask, more, reference)) orders = more;
  };
  for (const region of ask.targets) if (rng.chance(STRIKE_CHANCE)) attempt('strikes', region);
  for (const unit of rng.shuffle([...ask.units])) {
    if (unit.region === null)
      attempt('rebuilds', { unit: unit.id, region: rng.pick(yardsOf(ask.nation, unit.kind, reference)) });
    else if (rng.chance(0.3)) attempt('power', { unit: unit.id, amount: 1 });
    else if (ask.military > 0) {
      const path = rng.pick([[], ...routesOf(ask, unit, reference).map((route) => route.path)]);
      const coast = neighboursOf(path.at(-1) ?? unit.region, 'land', reference);
      const ferry = { embark: rng.chance(0.5) ? [rng.pick(ask.units).id] : [], landing: rng.pick([null, ...coast]) };
      if (unit.kind !== 'army') attempt('moves', { unit: unit.id, path, ...ferry });
      if (path.length > 0) attempt('moves', moveOf(unit.id, path));
    }
  }
  if (ask.baseSites.length > 0) attempt('bases', rng.pick(ask.baseSites));
  if (ask.air.theaters.length > 0) attempt('air', { theater: rng.pick(ask.air.theaters), cards: 1 });
  for (const { region } of forcesAfter(ask, orders)) {
    if (region !== null && rng.chance(0.3))
      attempt('attacks', { region, enemy: rng.pick([GARRISON, ...ask.enemies]), air: rng.int(2) });
  }
  return orders;
}
