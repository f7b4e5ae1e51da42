import { sum } from '../../../../../engine/lists.ts';
import { plural } from '../../../../../engine/words.ts';
import { find, get, hasRepeats } from '../../../public/lookup.ts';
import { type Line, type Numbers, total } from '../../../public/numbers.ts';
import type { Reference } from '../../../public/reference.ts';
import { sayIn } from '../../../public/say.ts';
import {
  type CityId,
  GARRISON,
  type NationId,
  type RegionId,
  type Theater,
  type UnitId,
} from '../../../public/terms.ts';
import { theaterName } from '../../../public/theaters.ts';
import type { Unit } from './types.ts';

export interface Move {
  unit: UnitId;
  /** The regions entered. An army's step over a bridge names only the land beyond. */
  path: RegionId[];
  /** For a ship: armies to take aboard from the coast before it sails, and where all aboard go ashore afterwards. */
  embark: UnitId[];
  landing: RegionId | null;
}

export interface Attack {
  region: RegionId;
  /** A nation, `REBELS`, `ROGUE` or `GARRISON`. There is no battle if it is not there after all moves. */
  enemy: string;
  /** Air power cards to use. Those that no attack claims defend their theater. */
  air: number;
}

/** One pulse's orders. They are carried out in the order of these fields. */
export interface Orders {
  rebuilds: { unit: UnitId; region: RegionId }[];
  power: { unit: UnitId; amount: number }[];
  air: { theater: Theater; cards: number }[];
  moves: Move[];
  bases: CityId[];
  strikes: RegionId[];
  attacks: Attack[];
}

export const ORDER_RULES = [
  'powerCost',
  'mostPower',
  'moveCost',
  'ruggedCost',
  'armyRange',
  'shipRange',
  'mostFerried',
  'rebuildCost',
  'carrierCost',
  'baseCost',
  'strikeCost',
] as const;

export interface Force extends Omit<Unit, 'owner' | 'seen'> {
  power: number;
}

export interface OrdersAsk {
  type: 'orders';
  nation: NationId;
  pulse: number;
  military: number;
  numbers: Pick<Numbers, (typeof ORDER_RULES)[number]>;
  /** The nation's units, lost ones included. */
  units: Force[];
  /** Seas with one of its own or an ally's ships as the pulse starts. */
  bridges: RegionId[];
  /** Cities that it controls and has no base in. */
  baseSites: CityId[];
  /** Regions whose city can be stormed. */
  garrisons: RegionId[];
  enemies: string[];
  /** Cards in hand, the theaters open to them, and those already placed. */
  air: { cards: number; theaters: Theater[]; placed: Record<Theater, number> };
  /** The regions at which it has a warhead ready to fire. */
  targets: RegionId[];
}

export function noOrders(): Orders {
  return { rebuilds: [], power: [], air: [], moves: [], bases: [], strikes: [], attacks: [] };
}

export function isBlank(orders: Orders): boolean {
  return Object.values(orders).every((given) => given.length === 0);
}

export function moveOf(unit: UnitId, path: RegionId[]): Move {
  return { unit, path, embark: [], landing: null };
}

function entryCost(ask: OrdersAsk, region: RegionId, reference: Reference): number {
  return get(reference.regions, region).rugged ? ask.numbers.ruggedCost : ask.numbers.moveCost;
}

/** The armies that a ship's move carries: those aboard and those that it embarks. */
export function cargoOf(units: readonly Pick<Unit, 'id' | 'aboard'>[], move: Move): UnitId[] {
  return [...units.filter(({ aboard }) => aboard === move.unit).map(({ id }) => id), ...move.embark];
}

export function moveCost(ask: OrdersAsk, move: Move, reference: Reference): number {
  const ashore = move.landing === null ? 0 : cargoOf(ask.units, move).length * entryCost(ask, move.landing, reference);
  return sum(move.path.map((region) => entryCost(ask, region, reference))) + ashore;
}

export function ordersCost(ask: OrdersAsk, orders: Orders, reference: Reference): Line[] {
  const say = sayIn(reference);
  const { numbers } = ask;
  const rebuilding = ({ unit }: { unit: UnitId }): number =>
    forceOf(ask, unit)?.kind === 'carrier' ? numbers.carrierCost : numbers.rebuildCost;
  return [
    { label: 'Rebuilding', amount: sum(orders.rebuilds.map(rebuilding)) },
    { label: 'Power', amount: sum(orders.power.map(({ amount }) => amount)) * numbers.powerCost },
    { label: 'Movement', amount: sum(orders.moves.map((move) => moveCost(ask, move, reference))) },
    { label: 'Bases', amount: orders.bases.length * numbers.baseCost },
    { label: say`Nuclear strikes`, amount: orders.strikes.length * numbers.strikeCost },
  ].filter(({ amount }) => amount > 0);
}

/** The nation's units as they would stand after its rebuilding, power and moves. */
export function forcesAfter(ask: Pick<OrdersAsk, 'units'>, orders: Orders): Force[] {
  const units = new Map(ask.units.map((unit) => [unit.id, { ...unit }]));
  const set = (id: UnitId, change: Partial<Force>): unknown => Object.assign(units.get(id) ?? {}, change);
  for (const { unit, region } of orders.rebuilds) set(unit, { region });
  for (const { unit, amount } of orders.power) set(unit, { power: (units.get(unit)?.power ?? 0) + amount });
  for (const move of orders.moves) {
    const region = move.path.at(-1) ?? units.get(move.unit)?.region ?? null;
    set(move.unit, { region });
    for (const army of cargoOf(ask.units, move)) {
      set(army, { region: move.landing ?? region, aboard: move.landing === null ? move.unit : null });
    }
  }
  return [...units.values()];
}

/** Where a lost unit can be rebuilt: an army in the homeland, and a ship in a sea beside it. */
export function yardsOf(nation: NationId, kind: Unit['kind'], reference: Reference): RegionId[] {
  const { homeland } = get(reference.nations, nation);
  if (kind === 'army') return homeland;
  return [...new Set(homeland.flatMap((region) => neighboursOf(region, 'sea', reference)))];
}

export function neighboursOf(region: RegionId, terrain: 'land' | 'sea', reference: Reference): RegionId[] {
  return get(reference.regions, region).neighbours.filter((id) => get(reference.regions, id).terrain === terrain);
}

/** The land that an army can cross to from here, over one of these seas. */
function bridgedFrom(bridges: readonly RegionId[], region: RegionId, reference: Reference): RegionId[] {
  const { neighbours } = get(reference.regions, region);
  return neighbours
    .filter((sea) => bridges.includes(sea))
    .flatMap((sea) => neighboursOf(sea, 'land', reference))
    .filter((land) => land !== region && !neighbours.includes(land));
}

export interface Route {
  to: RegionId;
  path: RegionId[];
  cost: number;
  bridged: boolean;
}

/**
 * The cheapest legal path to each region that a unit can reach this pulse, with this many armies aboard. A path is
 * followed further only if none as short and as cheap has come to its end, so the work grows with the borders alone.
 */
export function routesOf(ask: OrdersAsk, unit: Force, reference: Reference, cargo = 0): Route[] {
  if (unit.region === null || unit.aboard !== null) return [];
  const isArmy = unit.kind === 'army';
  const cheapest = new Map<RegionId, Route>();
  const unbridged = new Map<RegionId, Route>();
  const toShore = new Map<RegionId, number>();
  let frontier: Route[] = [{ to: unit.region, path: [], cost: 0, bridged: false }];

  const step = (route: Route, to: RegionId, bridged: boolean): void => {
    const cost = route.cost + entryCost(ask, to, reference);
    const beats = (known: Map<RegionId, Route>): boolean => cost < (known.get(to)?.cost ?? Number.POSITIVE_INFINITY);
    // A dearer way that has yet to use its bridge may lead further.
    if (to === unit.region || !beats(bridged ? cheapest : unbridged)) return;
    const longer = { to, path: [...route.path, to], cost, bridged };
    if (beats(cheapest)) cheapest.set(to, longer);
    if (!bridged) unbridged.set(to, longer);
    frontier.push(longer);
  };

  for (let left = isArmy ? ask.numbers.armyRange : ask.numbers.shipRange - cargo; left > 0; left--) {
    const routes = frontier;
    frontier = [];
    for (const route of routes) {
      for (const to of neighboursOf(route.to, isArmy ? 'land' : 'sea', reference)) step(route, to, route.bridged);
      if (!isArmy || route.bridged) continue;
      const { neighbours } = get(reference.regions, route.to);
      const seas = ask.bridges.filter(
        (sea) => neighbours.includes(sea) && route.cost < (toShore.get(sea) ?? Number.POSITIVE_INFINITY),
      );
      for (const sea of seas) toShore.set(sea, route.cost);
      for (const to of bridgedFrom(seas, route.to, reference)) step(route, to, true);
    }
  }
  return [...cheapest.values()];
}

export function checkOrders(ask: OrdersAsk, orders: Orders, reference: Reference): string | undefined {
  const say = sayIn(reference);
  const regions = [
    ...orders.moves.flatMap(({ path, landing }) => [...path, ...(landing ? [landing] : [])]),
    ...orders.strikes,
    ...orders.attacks.map(({ region }) => region),
  ];
  if (regions.some((region) => !find(reference.regions, region))) return 'There is no such region.';
  const moving = orders.moves.flatMap(({ unit, embark }) => [unit, ...embark]);
  const ordered = [moving, orders.rebuilds.map(({ unit }) => unit), orders.power.map(({ unit }) => unit)];
  if (ordered.flat().some((unit) => !forceOf(ask, unit))) return 'That unit is not yours.';
  if (ordered.some(hasRepeats)) return 'Give each unit one order of a kind.';
  for (const { unit, region } of orders.rebuilds) {
    const { region: now, kind } = forceOf(ask, unit) as Force;
    if (now !== null) return 'Only a lost unit can be rebuilt.';
    if (!yardsOf(ask.nation, kind, reference).includes(region)) return 'Units are rebuilt at home.';
  }
  for (const move of orders.moves) {
    const problem = checkMove(ask, move, reference);
    if (problem) return problem;
  }
  const after = forcesAfter(ask, orders);
  for (const unit of after.filter(({ id }) => orders.power.some((order) => order.unit === id))) {
    if (unit.region === null) return 'Rebuild that unit before you give it power.';
    if (unit.power > ask.numbers.mostPower) return `A unit holds ${ask.numbers.mostPower} power at most.`;
  }
  if (hasRepeats(orders.strikes)) return 'Strike each region only once.';
  if (orders.strikes.some((region) => !ask.targets.includes(region))) {
    return say`A strike needs a warhead that was aimed there in the last round, and is still armed.`;
  }
  const problem = checkBases(ask, orders, after, reference) ?? checkAttacks(ask, orders, after, reference);
  if (problem) return problem;
  const cost = total(ordersCost(ask, orders, reference));
  return cost > ask.military ? say`These orders cost ${cost} Military, and you have ${ask.military}.` : undefined;
}

function forceOf(ask: OrdersAsk, id: UnitId): Force | undefined {
  return ask.units.find((unit) => unit.id === id);
}

function checkMove(ask: OrdersAsk, move: Move, reference: Reference): string | undefined {
  const { kind, region, aboard } = forceOf(ask, move.unit) as Force;
  if (region === null) return 'A lost unit cannot move, even in the pulse that rebuilds it.';
  if (aboard !== null) return 'An army at sea goes ashore by its ship’s order.';
  const cargo = cargoOf(ask.units, move).length;
  const isArmy = kind === 'army';
  if (isArmy && (cargo > 0 || move.landing !== null)) return 'Only ships ferry armies.';
  const range = Math.max(0, isArmy ? ask.numbers.armyRange : ask.numbers.shipRange - cargo);
  if (move.embark.length > 0 && cargo > ask.numbers.mostFerried) {
    return `A ship ferries ${plural(ask.numbers.mostFerried, 'army', 'armies')} at most.`;
  }
  if (move.path.length > range) return `That ${kind} can move ${plural(range, 'region')} in a pulse.`;
  const coast = neighboursOf(region, 'land', reference);
  if (move.embark.some((army) => !coast.includes(forceOf(ask, army)?.region ?? ''))) {
    return 'An army embarks from a coast beside its ship.';
  }
  let here = region;
  let bridged = false;
  for (const next of move.path) {
    if (!neighboursOf(here, isArmy ? 'land' : 'sea', reference).includes(next)) {
      if (!isArmy || !bridgedFrom(ask.bridges, here, reference).includes(next)) {
        return `That ${kind} cannot go from ${get(reference.regions, here).name} to ${get(reference.regions, next).name}.`;
      }
      if (bridged) return 'Bridges never chain: an army crosses one sea in a pulse.';
      bridged = true;
    }
    here = next;
  }
  if (move.landing === null) return undefined;
  if (cargo === 0) return 'That ship has no army to land.';
  return neighboursOf(here, 'land', reference).includes(move.landing)
    ? undefined
    : 'Armies land on a coast beside their ship.';
}

function checkBases(ask: OrdersAsk, orders: Orders, after: Force[], reference: Reference): string | undefined {
  if (hasRepeats(orders.bases)) return 'One base is all that a city needs.';
  for (const city of orders.bases) {
    if (!ask.baseSites.includes(city)) return 'A new base needs a city that you control.';
    const site = get(reference.regions, get(reference.cities, city).region);
    if (!after.some(({ region }) => region === site.id || site.neighbours.includes(region ?? ''))) {
      return 'A new base needs one of your units in or beside its region.';
    }
  }
  return undefined;
}

/** The cards that lie in a theater. */
export function airIn(placed: Readonly<Record<Theater, number>>, theater: Theater): number {
  return placed[theater] ?? 0;
}

function checkAttacks(ask: OrdersAsk, orders: Orders, after: Force[], reference: Reference): string | undefined {
  const say = sayIn(reference);
  const air = { ...ask.air.placed };
  if (sum(orders.air.map(({ cards }) => cards)) > ask.air.cards)
    return `You have ${plural(ask.air.cards, say`air power card`)} to place.`;
  for (const { theater, cards } of orders.air) {
    if (!ask.air.theaters.includes(theater))
      return `You have no base or carrier in ${theaterName(reference, theater)}.`;
    air[theater] = airIn(air, theater) + cards;
  }
  if (hasRepeats(orders.attacks.map(({ region, enemy }) => `${region} ${enemy}`))) return 'Declare each attack once.';
  for (const { region, enemy, air: cards } of orders.attacks) {
    const { theater } = get(reference.regions, region);
    if (!after.some((unit) => unit.region === region && unit.aboard === null))
      return 'You attack where your units end their move.';
    if (enemy === GARRISON && !ask.garrisons.includes(region)) return 'There is no garrison to storm there.';
    if (enemy !== GARRISON && !ask.enemies.includes(enemy))
      return 'You cannot attack an ally, or a force that is not in the game.';
    air[theater] = airIn(air, theater) - cards;
    if (airIn(air, theater) < 0) return say`You have too few air power cards in ${theaterName(reference, theater)}.`;
  }
  return undefined;
}
