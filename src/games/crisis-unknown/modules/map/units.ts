import { count } from '../../../../engine/lists.ts';
import { post, postStability, setBalance } from '../../ledger.ts';
import { isNation } from '../../public/board.ts';
import type { Cause } from '../../public/causes.ts';
import { LIMITS } from '../../public/limits.ts';
import { inForce } from '../../public/numbers.ts';
import type { RegionId, UnitId, UnitKind } from '../../public/terms.ts';
import type { Situation, Turn } from '../../turn.ts';
import type { Unit } from './public/types.ts';

export interface Levy {
  owner: string;
  kind: UnitKind;
  region: RegionId;
  power: number;
}

export function powerOf({ state }: Situation, unit: Unit): number {
  return state.power[unit.id] ?? 0;
}

export function enlist({ state, board }: Situation, { owner, kind, region, power }: Levy): Unit {
  const number = count(board.map.units, (unit) => unit.owner === owner && unit.kind === kind) + 1;
  const seen = isNation(board, owner) ? null : power;
  const unit: Unit = { id: `${owner}:${kind}:${number}`, owner, kind, region, aboard: null, seen };
  board.map.units.push(unit);
  state.power[unit.id] = power;
  return unit;
}

export function raiseUnit(turn: Turn, levy: Levy, cause: Cause): void {
  const { owner, kind, region, power } = levy;
  const most = isNation(turn.board, owner) ? LIMITS.unitsOfANation : LIMITS.unitsOfOutlaws;
  if (count(turn.board.map.units, (unit) => unit.owner === owner) >= most) return;
  const { id } = enlist(turn, { ...levy, power: 0 });
  turn.emit({ type: 'raised', owner, unit: id, kind, region });
  post(turn, { type: 'power', unit: id }, power, cause);
}

function passengersOf({ board }: Situation, ship: Unit): Unit[] {
  return board.map.units.filter(({ aboard }) => aboard === ship.id);
}

/** A ship takes the armies aboard with it. */
export function moveUnit(situation: Situation, unit: Unit, region: RegionId): void {
  for (const moved of [unit, ...passengersOf(situation, unit)]) moved.region = region;
}

/** Destroys a unit, and any armies aboard it. Returns all that were lost. */
export function destroy(turn: Turn, unit: Unit, cause: Cause): UnitId[] {
  const { board } = turn;
  const lost = withdraw(turn, unit, cause);
  if (unit.kind === 'carrier' && isNation(board, unit.owner)) {
    postStability(turn, unit.owner, -inForce(board, 'carrierLoss', unit.owner), { id: 'carrier-lost' });
  }
  return lost;
}

/** Puts a unit somewhere, or off the map, by no order of its commander's. Any move that it had been given lapses. */
export function relocate(turn: Turn, unit: Unit, region: RegionId | null, cause: Cause): void {
  const { id, owner, kind, region: from } = unit;
  const orders = turn.state.ministries[owner]?.orders;
  if (orders) {
    orders.rebuilds = orders.rebuilds.filter((order) => order.unit !== id);
    orders.moves = orders.moves.filter((move) => move.unit !== id);
    for (const move of orders.moves) move.embark = move.embark.filter((army) => army !== id);
  }
  if (region === null) {
    withdraw(turn, unit, cause);
    return;
  }
  unit.aboard = null;
  moveUnit(turn, unit, region);
  if (from === null) turn.emit({ type: 'raised', owner, unit: id, kind, region });
  else
    turn.emit({ type: 'moved', owner, unit: id, kind, from, path: [region], by: kind === 'army' ? 'march' : 'sail' });
}

function withdraw(turn: Turn, unit: Unit, cause: Cause): UnitId[] {
  return [unit, ...passengersOf(turn, unit)].map((lost) => {
    setBalance(turn, { type: 'power', unit: lost.id }, 0, cause);
    lost.region = null;
    lost.aboard = null;
    lost.seen = isNation(turn.board, lost.owner) ? null : 0;
    return lost.id;
  });
}
