import { copy } from '../../../../engine/json.ts';
import { askOfficers } from '../../decisions.ts';
import type { Procedure } from '../../module.ts';
import { alliesOf, unitsOf } from '../../public/board.ts';
import { inForce } from '../../public/numbers.ts';
import type { NationId, RegionId } from '../../public/terms.ts';
import { footingOf } from '../../sealed.ts';
import { ministryOf, officeOf } from '../../state.ts';
import { tellTimedOut } from '../../time-outs.ts';
import type { Situation, Turn } from '../../turn.ts';
import { handIn, openPulse, ordersAsk } from './orders.ts';
import { noOrders } from './public/orders.ts';
import { possiblePart } from './public/sealed-orders.ts';
import { targetsOf } from './public/warheads.ts';
import { resolvePulse } from './pulse.ts';

/** Nothing is paid until Play ends, and nobody else learns that orders have been sealed. */
export const sealing: Procedure<'sealed-orders'> = {
  open(situation) {
    const { daily, nations } = situation.board;
    return daily ? askOfficers(situation, 'sealed-orders', nations, (nation) => footing(situation, nation)) : [];
  },
  ask(situation, nation) {
    const { state, board } = situation;
    const { sealed } = ministryOf(state, nation);
    const allied = alliesOf(board, nation).flatMap((ally) => unitsOf(situation, ally));
    return {
      type: 'sealed-orders',
      first: ordersAsk(situation, nation),
      pulses: inForce(board, 'pulses'),
      alliedBridges: allied.flatMap(({ kind, region }) => (kind !== 'army' && region) || []),
      sealed: sealed?.order ?? null,
      isCurrent: sealed?.footing === footing(situation, nation),
    };
  },
  act(turn, nation, { pulses }) {
    ministryOf(turn.state, nation).sealed = { order: copy(pulses), footing: footing(turn, nation) };
  },
};

/** The Representative holds it even under a facilitator, who could not be sure to look in after the Commander. */
export const keyholding: Procedure<'key'> = {
  open(situation) {
    const { board } = situation;
    const armed = board.daily ? board.nations.filter((nation) => targetsOf(board, nation).length > 0) : [];
    return askOfficers(situation, 'key', armed, (nation) => strikesOf(situation, nation).join());
  },
  ask: (situation, nation) => ({
    type: 'key',
    nation,
    targets: targetsOf(situation.board, nation),
    turned: ministryOf(situation.state, nation).keys ?? [],
    ordered: strikesOf(situation, nation),
  }),
  act({ state }, nation, { region, turned }) {
    const ministry = ministryOf(state, nation);
    const others = (ministry.keys ?? []).filter((other) => other !== region);
    ministry.keys = turned ? [...others, region] : others;
  },
};

/** Every pulse of the round, one after another. */
export function runSealedPulses(turn: Turn): void {
  const { state, board } = turn;
  const silent = board.nations.filter((nation) => !ministryOf(state, nation).sealed);
  tellTimedOut(
    turn,
    silent.filter((nation) => ministryOf(state, nation).military > 0),
    'orders',
  );
  while (board.map.pulse > 0) {
    for (const nation of board.nations) unseal(turn, nation);
    resolvePulse(turn);
    openPulse(turn);
    turn.rules.take(turn, 'review');
  }
  for (const ministry of Object.values(state.ministries)) {
    delete ministry.sealed;
    delete ministry.keys;
  }
}

/** Hands in as much of a nation's orders for this pulse as can still be carried out. */
function unseal(turn: Turn, nation: NationId): void {
  const { sealed, keys = [] } = ministryOf(turn.state, nation);
  const { seats } = officeOf(turn.state, nation);
  const ask = ordersAsk(turn, nation);
  const given = sealed?.order[ask.pulse - 1] ?? noOrders();
  const strikes = given.strikes.filter((region) => keys.includes(region) || !ask.targets.includes(region));
  if (strikes.length < given.strikes.length) {
    turn.emit({ type: 'launch', nation, confirmed: false, reason: null, timedOut: true }, seats);
  }
  const { orders, dropped } = possiblePart(ask, { ...given, strikes }, turn.scenario);
  for (const one of dropped) turn.emit({ type: 'order-dropped', nation, pulse: ask.pulse, ...one }, seats);
  handIn(turn, ask, orders);
}

function strikesOf({ state }: Situation, nation: NationId): RegionId[] {
  return ministryOf(state, nation).sealed?.order.flatMap(({ strikes }) => strikes) ?? [];
}

function footing(situation: Situation, nation: NationId): string {
  return footingOf(situation, nation, ministryOf(situation.state, nation).military);
}
