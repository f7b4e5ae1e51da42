import { z } from 'zod';
import { best } from '../../../../engine/lists.ts';
import { forEachOf, nationsHit, onCity } from '../../effects/apply.ts';
import { amount, id, is, listOf, object, reason, unsent } from '../../fields.ts';
import { post, setBalance, unitOf } from '../../ledger.ts';
import type { EffectOf, Module } from '../../module.ts';
import { isNation, unitsOf } from '../../public/board.ts';
import type { Cause } from '../../public/causes.ts';
import { isBaseSite, meant } from '../../public/conditions.ts';
import { get } from '../../public/lookup.ts';
import { REBELS, ROGUE } from '../../public/terms.ts';
import type { Scope } from '../../public/vocabulary.ts';
import type { Turn } from '../../turn.ts';
import { mapBot } from './bot/index.ts';
import { closeMap, commanding, endPulse, launchers, launching, openPulse, ordersAsk } from './orders.ts';
import { ally, allying, expirePacts } from './pacts.ts';
import { mapPublic } from './public/index.ts';
import { yardsOf } from './public/orders.ts';
import type { MapAsk } from './public/types.ts';
import { keyholding, runSealedPulses, sealing } from './sealed-orders.ts';
import { cleanUp } from './strikes.ts';
import { liberate, openBase, rebuild, reviewTerritory, ruin } from './territory.ts';
import { enlist, powerOf, raiseUnit, relocate } from './units.ts';
import { arming, disarm, expireWarheads, readyWarheads, reviewWarheads } from './warheads.ts';

export { launchers, ordersAsk, powerOf };

const orders = object({
  rebuilds: listOf(object({ unit: id, region: id })),
  power: listOf(object({ unit: id, amount })),
  air: listOf(object({ theater: id, cards: amount })),
  moves: listOf(object({ unit: id, path: listOf(id), embark: listOf(id), landing: id.nullable() })),
  bases: listOf(id),
  strikes: listOf(id),
  attacks: listOf(object({ region: id, enemy: id, air: amount })),
});

export const map: Module<MapAsk> = {
  public: mapPublic,
  actions: [
    object({ type: is('orders'), orders, unsent }),
    object({ type: is('seal-orders'), pulses: listOf(orders) }),
    object({ type: is('turn-key'), region: id, turned: z.boolean() }),
    object({ type: is('pact'), step: z.enum(['offer', 'accept', 'end']), nation: id }),
    object({ type: z.enum(['arm', 'stand-down']), region: id }),
    object({ type: is('launch'), confirm: z.boolean(), reason: reason.optional() }),
    object({ type: is('move-unit'), unit: id, region: id.nullable(), reason }),
  ],
  procedures: {
    orders: commanding,
    launch: launching,
    pacts: allying,
    warheads: arming,
    'sealed-orders': sealing,
    key: keyholding,
  },
  rulings: { 'move-unit': (turn, { unit, region }, cause) => relocate(turn, unitOf(turn, unit), region, cause) },
  steps: {
    'set-up'(turn) {
      for (const owner of turn.board.nations) {
        for (const unit of get(turn.scenario.nations, owner).start.units) enlist(turn, { owner, ...unit });
      }
    },
    agenda: readyWarheads,
    'open-play': openPulse,
    'close-play': (turn) => (turn.board.daily ? runSealedPulses(turn) : closeMap(turn)),
    consequences: reviewWarheads,
    recount: reviewTerritory,
    expire(turn) {
      expirePacts(turn);
      expireWarheads(turn);
    },
  },
  clocks: { pulse: endPulse },
  effects: {
    garrison: onCity((turn, city, cause, { amount }: EffectOf<'garrison'>) =>
      post(turn, { type: 'garrison', city }, amount, cause),
    ),
    liberate: onCity(liberate),
    ruin: onCity(ruin),
    rebuild: onCity(rebuild),
    disarm: forEachOf(nationsHit, disarm),
    'clean-up': (turn, { amount }, _scope, cause) => cleanUp(turn, amount, cause),
    unit: raise,
    pact(turn, effect, scope) {
      const others = nationsHit(turn, effect.with, scope);
      for (const one of nationsHit(turn, effect.who, scope)) for (const other of others) ally(turn, one, other);
    },
    power: forEachOf(nationsHit, (turn, nation, { amount }, cause) => {
      for (const { id } of unitsOf(turn, nation)) post(turn, { type: 'power', unit: id }, amount, cause);
    }),
    sabotage: forEachOf(nationsHit, (turn, nation, _effect, cause) => {
      const strongest = best(unitsOf(turn, nation), (unit) => powerOf(turn, unit));
      if (strongest) setBalance(turn, { type: 'power', unit: strongest.id }, 0, cause);
    }),
    base: forEachOf(nationsHit, (turn, nation, effect, _cause, scope) => {
      const city = meant(effect.city, scope);
      if (city && isBaseSite(turn, nation, city)) openBase(turn, nation, city);
    }),
  },
  quiet: ['orders', 'seal-orders', 'turn-key'],
  isBusy: (board) => board.map.pulse > 0,
  bot: mapBot,
};

/** With no region, a nation's unit appears at home, and rebels in the homeland of the nation concerned. */
function raise(turn: Turn, { owner: who, kind, power, region }: EffectOf<'unit'>, scope: Scope, cause: Cause): void {
  const { board, scenario } = turn;
  const stateless = who === REBELS || who === ROGUE;
  for (const owner of stateless ? [who] : nationsHit(turn, who, scope)) {
    const host = stateless ? (scope.nation ?? scope.self ?? '') : owner;
    const place = region ?? (isNation(board, host) ? yardsOf(host, kind, scenario)[0] : undefined);
    if (place) raiseUnit(turn, { owner, kind, region: place, power }, cause);
  }
}
