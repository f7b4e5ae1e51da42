import { nationsHit, onCity } from '../../effects/apply.ts';
import { post } from '../../ledger.ts';
import type { Module } from '../../module.ts';
import { meant } from '../../public/conditions.ts';
import { planningBot } from './bot/index.ts';
import { settleCity, unalign } from './cities.ts';
import { drafting } from './drafts.ts';
import { expireFunds, payIncome } from './income.ts';
import { planningPublic } from './public/index.ts';
import type { SheetAsk } from './public/types.ts';
import { planningActions } from './schemas.ts';
import { resolveSheets } from './sheets.ts';
import { reviewObligations, reviewUnrest, reviewUpheaval } from './stability.ts';

export { settleCity };

export const planning: Module<SheetAsk> = {
  public: planningPublic,
  actions: planningActions,
  procedures: { sheet: drafting },
  steps: {
    income: payIncome,
    'resolve-sheets': resolveSheets,
    consequences: reviewUnrest,
    upkeep(turn) {
      expireFunds(turn);
      reviewObligations(turn);
    },
    aftermath: reviewUpheaval,
  },
  effects: {
    support(turn, { who, amount }, scope, cause) {
      for (const team of nationsHit(turn, who, scope))
        post(turn, { type: 'budget', team, field: 'nextSupport' }, amount, cause);
    },
    influence(turn, effect, scope, cause) {
      const city = meant(effect.city, scope);
      if (!city) return;
      for (const team of nationsHit(turn, effect.who, scope)) {
        post(turn, { type: 'influence', team, city }, effect.amount, cause);
        settleCity(turn, city);
      }
    },
    unalign: onCity(unalign),
  },
  quiet: ['edit', 'step', 'clear', 'fill'],
  bot: planningBot,
};
