import { copy } from '../../../../engine/json.ts';
import { must } from '../../../../engine/lists.ts';
import { decisionId } from '../../../../megagame/public/decision-id.ts';
import { postMilitary } from '../../ledger.ts';
import type { Procedure } from '../../module.ts';
import { alliesOf, type Board, cityOf, seatFor, standingOf, unitsOf } from '../../public/board.ts';
import { isBaseSite } from '../../public/conditions.ts';
import { idsOf, remove } from '../../public/lookup.ts';
import { inForce, total } from '../../public/numbers.ts';
import { isAtTables } from '../../public/stages.ts';
import { type NationId, REBELS, ROGUE, recordOf } from '../../public/terms.ts';
import { ministryOf, officeOf } from '../../state.ts';
import { tellTimedOut } from '../../time-outs.ts';
import type { Situation, Turn } from '../../turn.ts';
import { airTheaters } from './public/combat.ts';
import { holdsBothKeys } from './public/keys.ts';
import { ORDER_RULES, type Orders, type OrdersAsk, ordersCost } from './public/orders.ts';
import type { LaunchAnswer } from './public/types.ts';
import { targetsOf } from './public/warheads.ts';
import { resolvePulse } from './pulse.ts';
import { powerOf } from './units.ts';

/** Orders are paid for as they are handed in. */
export const commanding: Procedure<'orders'> = {
  open: ({ state, board }) =>
    board.map.waiting
      .filter((nation) => !isAtTables(board) && !board.daily && ministryOf(state, nation).orders === null)
      .map((nation) => ({
        id: decisionId(board, 'orders', nation, board.map.pulse),
        actors: [seatFor(board, nation, 'orders')],
        clock: pulseClock(board),
      })),
  ask: ordersAsk,
  act(turn, nation, { orders, unsent }) {
    if (unsent) tellTimedOut(turn, [nation], 'orders', true);
    const ministry = ministryOf(turn.state, nation);
    const ask = ordersAsk(turn, nation);
    handIn(turn, ask, orders);
    if (orders.strikes.length > 0) ministry.launch = { paid: orders.strikes.length * ask.numbers.strikeCost };
    if (ministry.launch && holdsBothKeys(turn.board, nation))
      answerLaunch(turn, nation, { confirmed: true, reason: null });
    if (!ministry.launch) stopWaitingFor(turn, nation);
  },
};

/** To everyone else, a nation that waits for a launch to be confirmed is still writing its orders. */
export const launching: Procedure<'launch'> = {
  open: (situation) =>
    launchers(situation).map((nation) => {
      const { board } = situation;
      return {
        id: decisionId(board, 'launch', nation, board.map.pulse),
        actors: [board.facilitated ? 'facilitator' : seatFor(board, nation, 'launch')],
        clock: pulseClock(board),
      };
    }),
  ask: ({ state }, nation) => ({ type: 'launch', nation, regions: must(ministryOf(state, nation).orders).strikes }),
  act(turn, nation, { confirm, reason }) {
    answerLaunch(turn, nation, { confirmed: confirm, reason: reason ?? null });
    stopWaitingFor(turn, nation);
  },
};

export function handIn(turn: Turn, ask: OrdersAsk, orders: Orders): void {
  postMilitary(turn, ask.nation, -total(ordersCost(ask, orders, turn.scenario)), { id: 'pulse', number: ask.pulse });
  ministryOf(turn.state, ask.nation).orders = copy(orders);
}

export function launchers({ state, board }: Situation): NationId[] {
  return board.map.waiting.filter((nation) => ministryOf(state, nation).launch !== null);
}

export function openPulse({ board }: Turn): void {
  const more = board.map.pulse < inForce(board, 'pulses');
  board.map.pulse = more ? board.map.pulse + 1 : 0;
  board.map.waiting = more ? [...board.nations] : [];
}

export function endPulse(turn: Turn): void {
  carryOut(turn);
  openPulse(turn);
}

/** A nation that gave no orders holds its ground, and a strike that nobody confirmed is cancelled. */
function carryOut(turn: Turn): void {
  turn.by = undefined;
  const silent = turn.board.map.waiting.filter((nation) => ministryOf(turn.state, nation).orders === null);
  tellTimedOut(turn, silent, 'orders');
  for (const nation of launchers(turn)) answerLaunch(turn, nation, { confirmed: false, reason: null, timedOut: true });
  resolvePulse(turn);
}

/** When Play ends, the orders already given are carried out, and later pulses are lost. */
export function closeMap(turn: Turn): void {
  const { map } = turn.board;
  if (map.pulse > 0) carryOut(turn);
  map.pulse = 0;
  map.waiting = [];
}

function pulseClock(board: Board): string {
  return `pulse:${board.round}:${board.map.pulse}`;
}

function stopWaitingFor(turn: Turn, nation: NationId): void {
  const { waiting } = turn.board.map;
  remove(waiting, nation);
  if (waiting.length > 0) return;
  if (turn.closing) closeMap(turn);
  else endPulse(turn);
}

function answerLaunch(turn: Turn, nation: NationId, answer: LaunchAnswer): void {
  const ministry = ministryOf(turn.state, nation);
  turn.emit({ type: 'launch', nation, ...answer }, officeOf(turn.state, nation).seats);
  if (!answer.confirmed) {
    postMilitary(turn, nation, must(ministry.launch).paid, { id: 'launch-cancelled' });
    must(ministry.orders).strikes = [];
  }
  ministry.launch = null;
}

export function ordersAsk(situation: Situation, nation: NationId): OrdersAsk {
  const { state, board, scenario } = situation;
  const { military, air: placed, airPlaced } = ministryOf(state, nation);
  const { air } = standingOf(board, nation);
  const friends = [nation, ...alliesOf(board, nation)];
  const ships = board.map.units.filter(({ owner, kind }) => kind !== 'army' && friends.includes(owner));
  const stormable = scenario.cities.filter(
    ({ id }) => !cityOf(board, id).ruined && cityOf(board, id).occupier === null,
  );
  return {
    type: 'orders',
    nation,
    pulse: board.map.pulse,
    military,
    numbers: recordOf(ORDER_RULES, (rule) => inForce(board, rule, nation)),
    units: board.map.units
      .filter(({ owner }) => owner === nation)
      .map((unit) => ({
        id: unit.id,
        kind: unit.kind,
        region: unit.region,
        aboard: unit.aboard,
        power: powerOf(situation, unit),
      })),
    bridges: [...new Set(ships.flatMap(({ region }) => region ?? []))],
    baseSites: idsOf(scenario.cities).filter((city) => isBaseSite(situation, nation, city)),
    garrisons: stormable.map(({ region }) => region),
    enemies: [
      ...board.nations.filter((other) => !friends.includes(other)),
      ...[REBELS, ROGUE].filter((owner) => unitsOf(situation, owner).length > 0),
    ],
    air: { cards: Math.max(0, air - airPlaced), theaters: airTheaters(situation, nation), placed },
    targets: targetsOf(board, nation),
  };
}
