import { unitOf } from '../../ledger.ts';
import type { Module } from '../../module.ts';
import { get } from '../../public/lookup.ts';
import { mapBot } from './bot/index.ts';
import { mapEffects } from './effects.ts';
import { closeMap, commanding, endPulse, launchers, launching, openPulse } from './orders.ts';
import { allying, expirePacts } from './pacts.ts';
import { mapPublic } from './public/index.ts';
import type { MapAsk } from './public/types.ts';
import { mapActions } from './schemas.ts';
import { reviewTerritory } from './territory.ts';
import { enlist, powerOf, relocate, unitsOf } from './units.ts';

export { launchers, powerOf, unitsOf };

export const map: Module<MapAsk> = {
  public: mapPublic,
  actions: mapActions,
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
