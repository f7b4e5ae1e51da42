import { must } from '../../../../engine/lists.ts';
import { post, postMilitary, unitOf } from '../../ledger.ts';
import { isBaseSite } from '../../public/conditions.ts';
import { get } from '../../public/lookup.ts';
import { inForce } from '../../public/numbers.ts';
import type { CityId, NationId, RegionId, UnitId } from '../../public/terms.ts';
import { ministryOf } from '../../state.ts';
import type { Turn } from '../../turn.ts';
import { fightBattles } from './battles.ts';
import { airIn, cargoOf, type Move, type Orders } from './public/orders.ts';
import type { Travel, Unit } from './public/types.ts';
import { strike } from './strikes.ts';
import { openBase, reviewTerritory } from './territory.ts';
import { relocate } from './units.ts';

/** Each step is taken for every nation before the next, and always in seat order, whoever submitted first. */
export function resolvePulse(turn: Turn): void {
  const { state, board } = turn;
  const given = board.nations.flatMap((nation) => {
    const ministry = ministryOf(state, nation);
    const { orders } = ministry;
    ministry.orders = null;
    return orders ? [{ nation, orders }] : [];
  });
  const origins = new Map<UnitId, RegionId>();
  turn.emit({ type: 'pulse', pulse: board.map.pulse });
  for (const { nation, orders } of given) prepare(turn, nation, orders);
  for (const { orders } of given) for (const order of orders.moves) move(turn, order, origins);
  for (const { nation, orders } of given) for (const city of orders.bases) build(turn, nation, city);
  for (const { nation, orders } of given) for (const region of orders.strikes) strike(turn, nation, region);
  reviewTerritory(turn);
  const attacks = given.flatMap(({ nation, orders }) => orders.attacks.map((attack) => ({ by: nation, ...attack })));
  fightBattles(turn, attacks, origins);
}

function prepare(turn: Turn, nation: NationId, orders: Orders): void {
  const ministry = ministryOf(turn.state, nation);
  for (const { unit, region } of orders.rebuilds) relocate(turn, unitOf(turn, unit), region, { id: 'rebuilt' });
  for (const { unit, amount } of orders.power) post(turn, { type: 'power', unit }, amount, { id: 'orders' });
  for (const { theater, cards } of orders.air) {
    ministry.air[theater] = airIn(ministry.air, theater) + cards;
    ministry.airPlaced += cards;
  }
}

/** Notes in `origins` where each unit came from last, which is where it would retreat to. */
function move(turn: Turn, order: Move, origins: Map<UnitId, RegionId>): void {
  const travel = (unit: Unit, path: RegionId[], by: Travel): void => {
    const from = must(unit.region);
    if (path.length === 0) return;
    origins.set(unit.id, path.at(-2) ?? from);
    unit.region = must(path.at(-1));
    turn.emit({ type: 'moved', owner: unit.owner, unit: unit.id, kind: unit.kind, from, path, by });
  };
  const mover = unitOf(turn, order.unit);
  const start = must(mover.region);
  const cargo = cargoOf(turn.board.map.units, order).map((id) => unitOf(turn, id));
  const bridged = order.path.some(
    (next, step) => !get(turn.scenario.regions, order.path[step - 1] ?? start).neighbours.includes(next),
  );
  travel(mover, order.path, mover.kind !== 'army' ? 'sail' : bridged ? 'bridge' : 'march');
  for (const army of cargo) {
    const path = [...(army.aboard === null ? [start] : []), ...order.path, ...(order.landing ? [order.landing] : [])];
    army.aboard = order.landing === null ? mover.id : null;
    travel(army, path, 'ferry');
  }
}

function build(turn: Turn, nation: NationId, city: CityId): void {
  if (isBaseSite(turn, nation, city)) openBase(turn, nation, city);
  else postMilitary(turn, nation, inForce(turn.board, 'baseCost', nation), { id: 'base-refunded' });
}
