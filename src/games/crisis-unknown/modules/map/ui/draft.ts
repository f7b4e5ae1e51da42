import { get } from '../../../public/lookup.ts';
import { total } from '../../../public/numbers.ts';
import type { Reference } from '../../../public/reference.ts';
import type { RegionId, Theater, UnitId } from '../../../public/terms.ts';
import {
  type Attack,
  airIn,
  cargoOf,
  checkOrders,
  type Force,
  forcesAfter,
  type Move,
  moveCost,
  moveOf,
  neighboursOf,
  type Orders,
  type OrdersAsk,
  ordersCost,
  routesOf,
  yardsOf,
} from '../public/orders.ts';

/** Orders that a commander is still writing. Every edit gives new orders, and leaves these as they were. */
export interface OrdersDraft {
  ask: OrdersAsk;
  orders: Orders;
  reference: Reference;
}

/** Somewhere that a unit can be sent, and the orders that would send it. */
export interface Destination {
  region: RegionId;
  by: 'march' | 'bridge' | 'sail' | 'landing' | 'rebuild';
  cost: number;
  orders: Orders;
}

export function militaryLeft({ ask, orders, reference }: OrdersDraft): number {
  return ask.military - total(ordersCost(ask, orders, reference));
}

export function problemWith({ ask, reference }: OrdersDraft, orders: Orders): string | undefined {
  return checkOrders(ask, orders, reference);
}

/** What is carried out of orders that were never sent. Only a commander's own hand sends a strike. */
export function withoutStrikes(orders: Orders): Orders {
  return { ...orders, strikes: [] };
}

/** Whether some unit could move, be rebuilt, gain power, build a base, or attack a force that `faces` it. */
export function couldAct(draft: OrdersDraft, faces: (region: RegionId, enemies: string[]) => boolean): boolean {
  const { ask, orders } = draft;
  const options = [
    ...ask.units.flatMap((unit) => destinationsOf(draft, unit).map((destination) => destination.orders)),
    ...ask.units.map(({ id }) => withPower(orders, id, 1)),
    ...ask.baseSites.map((city) => ({ ...orders, bases: [city] })),
  ];
  const couldAttack = ({ region, aboard }: Force): boolean =>
    region !== null && !aboard && (ask.garrisons.includes(region) || faces(region, ask.enemies));
  return ask.units.some(couldAttack) || options.some((option) => !problemWith(draft, option));
}

export function moveFor(orders: Orders, unit: UnitId): Move {
  return orders.moves.find((move) => move.unit === unit) ?? moveOf(unit, []);
}

/** The ship that an army is aboard, or is ordered aboard. */
export function ferryOf({ orders }: OrdersDraft, army: Force): UnitId | null {
  return army.aboard ?? orders.moves.find(({ embark }) => embark.includes(army.id))?.unit ?? null;
}

export function powerAdded(orders: Orders, unit: UnitId): number {
  return orders.power.find((order) => order.unit === unit)?.amount ?? 0;
}

export function airAdded(orders: Orders, theater: Theater): number {
  return orders.air.find((order) => order.theater === theater)?.cards ?? 0;
}

export function withPower(orders: Orders, unit: UnitId, amount: number): Orders {
  const others = orders.power.filter((order) => order.unit !== unit);
  return { ...orders, power: amount > 0 ? [...others, { unit, amount }] : others };
}

export function withAir(orders: Orders, theater: Theater, cards: number): Orders {
  const others = orders.air.filter((order) => order.theater !== theater);
  return { ...orders, air: cards > 0 ? [...others, { theater, cards }] : others };
}

/** A null region calls the rebuilding off, and with it the unit's new power. */
export function withRebuild(draft: OrdersDraft, unit: UnitId, region: RegionId | null): Orders {
  const others = draft.orders.rebuilds.filter((order) => order.unit !== unit);
  if (region === null) return pruned(draft, withPower({ ...draft.orders, rebuilds: others }, unit, 0));
  return pruned(draft, { ...draft.orders, rebuilds: [...others, { unit, region }] });
}

/** Replaces the unit's move. An army that embarks gives up any other, and a landing that no longer fits is dropped. */
export function withMove(draft: OrdersDraft, move: Move): Orders {
  const { ask, orders, reference } = draft;
  const moves = orders.moves
    .filter(({ unit }) => unit !== move.unit && !move.embark.includes(unit))
    .map((other) => ({ ...other, embark: other.embark.filter((army) => ![move.unit, ...move.embark].includes(army)) }))
    .concat(move)
    .map((each) => {
      const fits = cargoOf(ask.units, each).length > 0 && shoresOf(ask, each, reference).includes(each.landing ?? '');
      return fits ? each : { ...each, landing: null };
    })
    .filter(({ path, embark, landing }) => path.length > 0 || embark.length > 0 || landing !== null);
  return pruned(draft, { ...orders, moves });
}

/** Declares an attack or changes its air power, placing from the hand whatever cards its theater lacks. */
export function withAttack(draft: OrdersDraft, attack: Attack): Orders {
  const { ask, orders, reference } = draft;
  const others = withoutAttack(orders, attack).attacks;
  const { theater } = get(reference.regions, attack.region);
  const flown = others.filter(({ region }) => get(reference.regions, region).theater === theater);
  const lacking = flown.reduce((cards, { air }) => cards + air, attack.air) - airIn(ask.air.placed, theater);
  return withAir({ ...orders, attacks: [...others, attack] }, theater, Math.max(airAdded(orders, theater), lacking));
}

export function withoutAttack(orders: Orders, { region, enemy }: Attack): Orders {
  return { ...orders, attacks: orders.attacks.filter((other) => other.region !== region || other.enemy !== enemy) };
}

/** Everywhere within a unit's reach, affordable or not. A ship with armies aboard also reaches the shore. */
export function destinationsOf(draft: OrdersDraft, unit: Force): Destination[] {
  const { ask, orders, reference } = draft;
  if (unit.region === null) {
    const cost = unit.kind === 'carrier' ? ask.numbers.carrierCost : ask.numbers.rebuildCost;
    return yardsOf(ask.nation, unit.kind, reference).map((region) => ({
      region,
      by: 'rebuild',
      cost,
      orders: withRebuild(draft, unit.id, region),
    }));
  }
  const move = moveFor(orders, unit.id);
  const cargo = cargoOf(ask.units, move).length;
  const travels = routesOf(ask, unit, reference, cargo).map(
    ({ to, path, cost, bridged }): Destination => ({
      region: to,
      by: bridged ? 'bridge' : unit.kind === 'army' ? 'march' : 'sail',
      cost,
      orders: withMove(draft, { ...move, path }),
    }),
  );
  const landings = (cargo > 0 ? shoresOf(ask, move, reference) : []).map(
    (landing): Destination => ({
      region: landing,
      by: 'landing',
      cost: moveCost(ask, { ...move, path: [], landing }, reference),
      orders: withMove(draft, { ...move, landing }),
    }),
  );
  return [...travels, ...landings];
}

/** The land beside where a ship's move ends. */
function shoresOf(ask: OrdersAsk, move: Move, reference: Reference): RegionId[] {
  const sea = move.path.at(-1) ?? ask.units.find(({ id }) => id === move.unit)?.region;
  return sea ? neighboursOf(sea, 'land', reference) : [];
}

/** Drops the attacks and bases that no unit is left in place for. */
function pruned({ ask, reference }: OrdersDraft, orders: Orders): Orders {
  const after = forcesAfter(ask, orders);
  return {
    ...orders,
    attacks: orders.attacks.filter(({ region }) => after.some((unit) => unit.region === region && !unit.aboard)),
    bases: orders.bases.filter((city) => {
      const { id, neighbours } = get(reference.regions, get(reference.cities, city).region);
      return after.some(({ region }) => region === id || neighbours.includes(region ?? ''));
    }),
  };
}
