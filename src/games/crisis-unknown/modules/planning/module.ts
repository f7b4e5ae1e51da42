import { z } from 'zod';
import { nationsHit, onCity } from '../../effects/apply.ts';
import { amount, area, figure, id, is, listOf, object, oneOf, some } from '../../fields.ts';
import { post } from '../../ledger.ts';
import type { Module } from '../../module.ts';
import { meant } from '../../public/conditions.ts';
import { planningBot } from './bot/index.ts';
import { settleCity, unalign } from './cities.ts';
import { drafting } from './drafts.ts';
import { expireFunds, payIncome } from './income.ts';
import { planningPublic } from './public/index.ts';
import type { SheetAsk } from './public/types.ts';
import { resolveSheets } from './sheets.ts';
import { reviewObligations, reviewUnrest, reviewUpheaval } from './stability.ts';

export { settleCity };

const sheet = object({
  military: amount,
  government: amount,
  espionage: amount,
  target: id.nullable(),
  secondVote: z.boolean(),
  bids: listOf(object({ city: id, amount: some })),
  operations: z.record(area, amount),
  relief: amount,
  contracts: z.record(area, id.nullable()),
});

const edit = oneOf('field', [
  object({ field: z.enum(['military', 'government', 'espionage', 'relief']), amount }),
  object({ field: is('target'), nation: id.nullable() }),
  object({ field: is('secondVote'), bought: z.boolean() }),
  object({ field: is('bid'), city: id, amount }),
  object({ field: is('operations'), area, amount }),
  object({ field: is('contract'), area, corporation: id.nullable() }),
]);

const step = oneOf('field', [
  object({ field: z.enum(['military', 'government', 'espionage', 'relief']), by: figure }),
  object({ field: is('bid'), city: id, by: figure }),
  object({ field: is('operations'), area, by: figure }),
]);

export const planning: Module<SheetAsk> = {
  public: planningPublic,
  actions: [
    object({ type: z.enum(['suggest', 'clear']) }),
    object({ type: is('edit'), edit }),
    object({ type: is('step'), step }),
    object({ type: is('fill'), sheet }),
  ],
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
