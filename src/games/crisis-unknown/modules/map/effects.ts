import { best } from '../../../../engine/lists.ts';
import { nationsHit, onCity } from '../../effects/apply.ts';
import { post, setBalance } from '../../ledger.ts';
import type { EffectOf, Module } from '../../module.ts';
import { isNation, unitsOf } from '../../public/board.ts';
import type { Cause } from '../../public/causes.ts';
import { isBaseSite, meant } from '../../public/conditions.ts';
import { REBELS, ROGUE } from '../../public/terms.ts';
import type { Scope } from '../../public/vocabulary.ts';
import type { Turn } from '../../turn.ts';
import { ally } from './pacts.ts';
import { yardsOf } from './public/orders.ts';
import { liberate, openBase, ruin } from './territory.ts';
import { powerOf, raiseUnit } from './units.ts';
export const mapEffects: Module['effects'] = {
  garrison: onCity((turn, city, cause, { amount }: EffectOf<'garrison'>) =>
    post(turn, { type: 'garrison', city }, amount, cause),
  ),
  liberate: onCity(liberate),
  ruin: onCity(ruin),
  unit: raise,
  pact(turn, effect, scope) {
    const others = nationsHit(turn, effect.with, scope);
    for (const one of nationsHit(turn, effect.who, scope)) for (const other of others) ally(turn, one, other);
  },
  power(turn, { who, amount }, scope, cause) {
    for (const nation of nationsHit(turn, who, scope)) {
      for (const { id } of unitsOf(turn, nation)) post(turn, { type: 'power', unit: id }, amount, cause);
    }
  },
  sabotage(turn, { who }, scope, cause) {
    for (const nation of nationsHit(turn, who, scope)) {
      const strongest = best(unitsOf(turn, nation), (unit) => powerOf(turn, unit));
      if (strongest) setBalance(turn, { type: 'power', unit: strongest.id }, 0, cause);
    }
  },
  base(turn, effect, scope) {
    const city = meant(effect.city, scope);
    for (const nation of nationsHit(turn, effect.who, scope)) {
      if (city && isBaseSite(turn, nation, city)) openBase(turn, nation, city);
    }
  },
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
