import { z } from 'zod';
import { amount, id, is, listOf, object, reason, unsent } from '../../fields.ts';
import { unitOf } from '../../ledger.ts';
import type { Module } from '../../module.ts';
import { get } from '../../public/lookup.ts';
import { THEATERS } from '../../public/terms.ts';
import { mapBot } from './bot/index.ts';
import { mapEffects } from './effects.ts';
import { closeMap, commanding, endPulse, launchers, launching, openPulse } from './orders.ts';
import { allying, expirePacts } from './pacts.ts';
import { mapPublic } from './public/index.ts';
import type { MapAsk } from './public/types.ts';
import { reviewTerritory } from './territory.ts';
import { enlist, powerOf, relocate } from './units.ts';

export { launchers, powerOf };

const orders = object({
  rebuilds: listOf(object({ unit: id, region: id })),
  power: listOf(object({ unit: id, amount })),
  air: listOf(object({ theater: z.enum(THEATERS), cards: amount })),
  moves: listOf(object({ unit: id, path: listOf(id), embark: listOf(id), landing: id.nullable() })),
  bases: listOf(id),
  strikes: listOf(id),
  attacks: listOf(object({ region: id, enemy: id, air: amount })),
});

export const map: Module<MapAsk> = {
  public: mapPublic,
  actions: [
    object({ type: is('orders'), orders, unsent }),
    object({ type: is('pact'), step: z.enum(['offer', 'accept', 'end']), nation: id }),
    object({ type: is('launch'), confirm: z.boolean(), reason: reason.optional() }),
    object({ type: is('move-unit'), unit: id, region: id.nullable(), reason }),
  ],
  procedures: { orders: commanding, launch: launching, pacts: allying },
  rulings: { 'move-unit': (turn, { unit, region }, cause) => relocate(turn, unitOf(turn, unit), region, cause) },
  steps: {
    'set-up'(turn) {
      for (const owner of turn.board.nations) {
        for (const unit of get(turn.scenario.nations, owner).start.units) enlist(turn, { owner, ...unit });
      }
    },
    'open-play': openPulse,
    'close-play': closeMap,
    recount: reviewTerritory,
    expire: expirePacts,
  },
  clocks: { pulse: endPulse },
  effects: mapEffects,
  quiet: ['orders'],
  isBusy: (board) => board.map.pulse > 0,
  bot: mapBot,
};
