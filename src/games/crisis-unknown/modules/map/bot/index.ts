import { best, sum } from '../../../../../engine/lists.ts';
import { angerAt, FURY } from '../../../bots/grudges.ts';
import type { Mind } from '../../../bots/mind.ts';
import { samples } from '../../../bots/samples.ts';
import { intendedStrikes, wouldFire } from '../../../bots/strikes.ts';
import type { ModuleBot } from '../../../module.ts';
import type { Action } from '../../../public/actions.ts';
import { seatFor } from '../../../public/board.ts';
import { total } from '../../../public/numbers.ts';
import type { Reference } from '../../../public/reference.ts';
import { GARRISON, type RegionId } from '../../../public/terms.ts';
import { fightersIn, theaterOf } from '../public/combat.ts';
import {
  checkOrders,
  type Force,
  forcesAfter,
  moveOf,
  neighboursOf,
  noOrders,
  type Orders,
  type OrdersAsk,
  ordersCost,
  routesOf,
  yardsOf,
} from '../public/orders.ts';
import { planPulses, type SealedOrdersAsk } from '../public/sealed-orders.ts';
import { type Assignment, campaignOf, type Fielded, march } from './campaign.ts';
import { distance, offshore } from './geography.ts';
import { resistance, SAFE_LEAD } from './mission.ts';
import { negotiatePacts } from './pacts.ts';
import { randomOrders } from './random.ts';
import { tendWarheads } from './warheads.ts';

export { causeToLeave, commonThreat, objectionTo } from './pacts.ts';
export { type Assignment, campaignOf };

export const mapBot: ModuleBot = {
  orders: {
    candidates: (ask, rng, reference) => [
      { type: 'orders', orders: noOrders() },
      ...samples(() => ({ type: 'orders', orders: randomOrders(ask, rng, reference) })),
    ],
    choose: (mind, ask) => ({ type: 'orders', orders: command(mind, ask) }),
  },
  'sealed-orders': {
    candidates: (ask, rng, reference) => [
      { type: 'seal-orders', pulses: [] },
      ...samples(() => seal(ask, reference, (pulse) => randomOrders(pulse, rng, reference))),
    ],
    choose: (mind, ask) =>
      seal(ask, mind.reference, (pulse) => command(pulse === ask.first ? mind : lookingAhead(mind, pulse), pulse)),
    isIdle: ({ isCurrent }) => isCurrent,
  },
  key: {
    candidates: ({ targets, turned }) =>
      targets.map((region) => ({ type: 'turn-key', region, turned: !turned.includes(region) })),
    choose(mind, { targets, ordered, turned }) {
      const region = targets.find((one) => ordered.includes(one) && !turned.includes(one) && confirms(mind, one));
      return region === undefined ? undefined : { type: 'turn-key', region, turned: true };
    },
  },
  pacts: {
    candidates: (ask) =>
      (['offer', 'accept', 'end'] as const).flatMap((step) =>
        ask[`${step}able`].map((nation): Action => ({ type: 'pact', step, nation })),
      ),
    choose: negotiatePacts,
  },
  warheads: {
    candidates: ({ aimed }, rng, { regions }) => [
      ...aimed.map((region): Action => ({ type: 'stand-down', region })),
      { type: 'arm', region: rng.pick(regions).id },
    ],
    choose: tendWarheads,
    isIdle: ({ barred, aimed }) => barred !== null && aimed.length === 0,
  },
  launch: {
    candidates: () => [false, true].map((confirm) => ({ type: 'launch', confirm })),
    choose: (mind, { regions }) => ({
      type: 'launch',
      confirm: regions.every((region) => confirms(mind, region)),
    }),
  },
};

function confirms(mind: Mind, region: RegionId): boolean {
  return mind.people.includes(seatFor(mind.board, mind.id, 'orders')) || wouldFire(mind, region);
}

function seal(ask: SealedOrdersAsk, reference: Reference, write: (pulse: OrdersAsk) => Orders): Action {
  return { type: 'seal-orders', pulses: planPulses(ask, reference, write).map(({ orders }) => orders) };
}

/** The same mind at a later pulse, with its own forces where it expects them and all others where they are. */
function lookingAhead(mind: Mind, { pulse, units: forces, military }: OrdersAsk): Mind {
  const { board, team, nation } = mind;
  const units = board.map.units.map((unit) => {
    const { region, aboard } = forces.find(({ id }) => id === unit.id) ?? unit;
    return { ...unit, region, aboard };
  });
  const power = Object.fromEntries(forces.map((force) => [force.id, force.power]));
  return mind.supposing(
    { ...board, map: { ...board.map, pulse, units } },
    { ...team, nation: { ...nation, military, power } },
  );
}

/** One pulse's orders. */
function command(mind: Mind, ask: OrdersAsk): Orders {
  const staff = new Staff(mind, ask);
  const campaign = campaignOf(mind);
  for (const region of intendedStrikes(mind)) staff.strike(region);
  for (const assignment of campaign) staff.carryOut(assignment);
  if (ask.pulse >= mind.number('pulses')) staff.spendTheRest(campaign);
  return staff.orders;
}

/** Builds up orders one at a time, keeping only those that are legal and paid for. */
class Staff {
  orders = noOrders();
  readonly #mind: Mind;
  readonly #ask: OrdersAsk;

  constructor(mind: Mind, ask: OrdersAsk) {
    this.#mind = mind;
    this.#ask = ask;
  }

  strike(region: RegionId): void {
    this.#attempt({ strikes: [region] });
  }

  carryOut({ mission, units, ferry, power }: Assignment): void {
    const { posts, base, enemy } = mission;
    for (const unit of units) {
      if (ferry) this.#ferry(unit, ferry, posts);
      else this.#advance(unit, posts);
    }
    const arrived = this.#forces().filter(
      ({ id, region }) => posts.includes(region ?? '') && units.some((unit) => unit.id === id),
    );
    const region = arrived[0]?.region;
    if (!region) return;
    if (base) this.#attempt({ bases: [base] });
    this.#empower(arrived, power);
    if (enemy) this.#attack(region, enemy);
  }

  /** Military expires with the round, so what is left rebuilds, and then arms the units that have most to do. */
  spendTheRest(campaign: Assignment[]): void {
    const { nation, units, air } = this.#ask;
    for (const { id, kind, region } of units) {
      if (region !== null) continue;
      const goals = campaign.flatMap(({ mission }) => mission.posts);
      const yards = yardsOf(nation, kind, this.#mind.reference);
      const yard = best(yards, (at) => -distance(this.#mind.reference, at, goals));
      if (yard) this.#attempt({ rebuilds: [{ unit: id, region: yard }] });
    }
    const exposed = campaign.filter(({ mission }) => mission.strength > 1).flatMap((assignment) => assignment.units);
    for (const unit of [...exposed, ...units]) this.#empower([unit], this.#left());
    const spare = this.#airLeft();
    const theater = exposed.map(({ region }) => theaterOf(this.#mind, region)).find((at) => air.theaters.includes(at));
    if (theater && spare > 0) this.#attempt({ air: [{ theater, cards: spare }] });
  }

  #advance(unit: Fielded, posts: RegionId[]): void {
    const path = this.#wayTo(unit, posts, 0);
    if (path.length > 0) this.#attempt({ moves: [moveOf(unit.id, path)] });
  }

  #ferry(army: Fielded, ship: Fielded, posts: RegionId[]): void {
    const { reference } = this.#mind;
    const ports = offshore(reference, [army.region]);
    if (!army.aboard && !ports.includes(ship.region)) {
      this.#advance(ship, ports);
      return;
    }
    const path = this.#wayTo(ship, offshore(reference, posts), 1);
    const landing = neighboursOf(path.at(-1) ?? ship.region, 'land', reference).find((land) => posts.includes(land));
    this.#attempt({ moves: [{ unit: ship.id, path, embark: army.aboard ? [] : [army.id], landing: landing ?? null }] });
  }

  /** The affordable path that ends nearest a post, or none if no path gets nearer. */
  #wayTo(unit: Fielded, posts: RegionId[], cargo: number): RegionId[] {
    if (posts.includes(unit.region)) return [];
    const { reference } = this.#mind;
    const toGo = (from: RegionId): number =>
      unit.kind === 'army' ? march(this.#mind, from, posts) : distance(reference, from, posts);
    const left = this.#left();
    const routes = routesOf(this.#ask, unit, reference, cargo).filter(({ cost }) => cost <= left);
    const route = best(routes, ({ to, cost }) => -toGo(to) - cost / 2);
    return route && toGo(route.to) < toGo(unit.region) ? route.path : [];
  }

  #empower(units: Force[], points: number): void {
    const { mostPower, powerCost } = this.#ask.numbers;
    let wanted = powerCost > 0 ? Math.min(points, Math.floor(this.#left() / powerCost)) : points;
    for (const { id } of units) {
      if (wanted <= 0) return;
      const unit = this.#forces().find((other) => other.id === id);
      const amount = unit?.region ? Math.min(wanted, mostPower - unit.power) : 0;
      if (amount <= 0) continue;
      const order = this.orders.power.find((given) => given.unit === id);
      if (order) order.amount += amount;
      else this.orders.power.push({ unit: id, amount });
      wanted -= amount;
    }
  }

  #attack(region: RegionId, enemy: string): void {
    const mind = this.#mind;
    const { air } = this.#ask;
    if (enemy !== GARRISON && fightersIn(mind.board, region, [enemy]).length === 0) return;
    const theater = theaterOf(mind, region);
    const present = this.#forces().filter((unit) => unit.region === region && unit.aboard === null);
    const lead =
      sum(present.map(({ power }) => 1 + power)) + mind.number('combatBonus') - resistance(mind, region, enemy);
    const inHand = air.theaters.includes(theater) ? this.#airLeft() : 0;
    const airBonus = mind.number('airBonus');
    const cards = Math.min(inHand, Math.max(0, Math.ceil((SAFE_LEAD + 1 - lead) / Math.max(1, airBonus))));
    const nerve = mind.isRival(enemy) || angerAt(mind, enemy) >= FURY ? 1 : SAFE_LEAD - 1;
    if (lead + cards * airBonus < nerve) return;
    this.#attempt({ air: cards > 0 ? [{ theater, cards }] : [], attacks: [{ region, enemy, air: cards }] });
  }

  #attempt(more: Partial<Orders>): void {
    const orders = { ...this.orders };
    for (const kind of Object.keys(more) as (keyof Orders)[])
      Object.assign(orders, { [kind]: [...orders[kind], ...(more[kind] ?? [])] });
    if (!checkOrders(this.#ask, orders, this.#mind.reference)) this.orders = orders;
  }

  #forces(): Force[] {
    return forcesAfter(this.#ask, this.orders);
  }

  #airLeft(): number {
    return this.#ask.air.cards - sum(this.orders.air.map(({ cards }) => cards));
  }

  #left(): number {
    return this.#ask.military - total(ordersCost(this.#ask, this.orders, this.#mind.reference));
  }
}
