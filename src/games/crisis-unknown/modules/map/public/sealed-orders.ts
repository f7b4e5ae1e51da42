import { sum } from '../../../../../engine/lists.ts';
import { plural } from '../../../../../engine/words.ts';
import { get } from '../../../public/lookup.ts';
import { total } from '../../../public/numbers.ts';
import type { Reference } from '../../../public/reference.ts';
import { GARRISON, type RegionId, type Theater } from '../../../public/terms.ts';
import { airIn, checkOrders, forcesAfter, noOrders, type Orders, type OrdersAsk, ordersCost } from './orders.ts';

/** Over days, the orders for all of a round's pulses are given at once. */
export interface SealedOrdersAsk {
  type: 'sealed-orders';
  /** The first pulse, as the map now stands. */
  first: OrdersAsk;
  pulses: number;
  /** The seas with an ally's ship, which is expected to stay. */
  alliedBridges: RegionId[];
  sealed: Orders[] | null;
  /** Whether they have been sealed since the nation's Military, promises and allies last changed. */
  isCurrent: boolean;
}

/** A single order that could not be carried out. */
export interface Dropped {
  order: Orders;
  reason: string;
}

export interface PlannedPulse {
  ask: OrdersAsk;
  orders: Orders;
  dropped: Dropped[];
}

/** Tries each order in its turn. One that is impossible, or cannot be paid for, is dropped and costs nothing. */
export function possiblePart(ask: OrdersAsk, given: Orders, reference: Reference): PlannedPulse {
  if (!checkOrders(ask, given, reference)) return { ask, orders: given, dropped: [] };
  let orders = noOrders();
  const dropped: Dropped[] = [];
  for (const kind of Object.keys(orders) as (keyof Orders)[]) {
    for (const order of given[kind]) {
      const more = { ...orders, [kind]: [...orders[kind], order] };
      const reason = checkOrders(ask, more, reference);
      if (reason) dropped.push({ order: { ...noOrders(), [kind]: [order] }, reason });
      else orders = more;
    }
  }
  return { ask, orders, dropped };
}

/** Each pulse in turn, with the orders that `write` gives for it, supposing that those before it go as planned. */
export function planPulses(
  { first, pulses, alliedBridges }: SealedOrdersAsk,
  reference: Reference,
  write: (ask: OrdersAsk) => Orders | undefined,
): PlannedPulse[] {
  const plan: PlannedPulse[] = [];
  while (plan.length < pulses) {
    const before = plan.at(-1);
    const ask = before ? askAfter(before, alliedBridges, reference) : first;
    plan.push(possiblePart(ask, write(ask) ?? noOrders(), reference));
  }
  return plan;
}

export function checkSealedOrders(ask: SealedOrdersAsk, pulses: Orders[], reference: Reference): string | undefined {
  if (pulses.length > ask.pulses) return `This round has ${plural(ask.pulses, 'pulse')}.`;
  return planPulses(ask, reference, ({ pulse }) => pulses[pulse - 1]).flatMap(({ dropped }) => dropped)[0]?.reason;
}

export function costOf({ ask, orders }: PlannedPulse, reference: Reference): number {
  return total(ordersCost(ask, orders, reference));
}

/** The next pulse, if no unit is lost or driven back and every city that is stormed falls. */
function askAfter(pulse: PlannedPulse, alliedBridges: RegionId[], reference: Reference): OrdersAsk {
  const { ask, orders } = pulse;
  const theaterOf = (region: RegionId): Theater => get(reference.regions, region).theater;
  const units = forcesAfter(ask, orders);
  const ships = units.filter(({ kind }) => kind !== 'army');
  const stormed = reference.cities.filter((city) =>
    orders.attacks.some(({ region, enemy }) => enemy === GARRISON && region === city.region),
  );
  const airbases = [
    ...ships.flatMap(({ kind, region }) => (kind === 'carrier' && region) || []),
    ...orders.bases.map((city) => get(reference.cities, city).region),
  ];
  const placed = { ...ask.air.placed };
  for (const { theater, cards } of orders.air) placed[theater] = airIn(placed, theater) + cards;
  for (const { region, air } of orders.attacks) placed[theaterOf(region)] = airIn(placed, theaterOf(region)) - air;
  return {
    ...ask,
    pulse: ask.pulse + 1,
    military: ask.military - costOf(pulse, reference),
    units,
    bridges: [...new Set([...alliedBridges, ...ships.flatMap(({ region }) => region ?? [])])],
    baseSites: [...new Set([...ask.baseSites, ...stormed.map(({ id }) => id)])].filter(
      (city) => !orders.bases.includes(city),
    ),
    air: {
      cards: ask.air.cards - sum(orders.air.map(({ cards }) => cards)),
      theaters: [...new Set([...ask.air.theaters, ...airbases.map(theaterOf)])],
      placed,
    },
    targets: ask.targets.filter((region) => !orders.strikes.includes(region)),
  };
}
