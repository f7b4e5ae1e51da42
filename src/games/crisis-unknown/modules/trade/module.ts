import { z } from 'zod';
import { amount, area, backing, id, is, listOf, object, oneOf, text } from '../../fields.ts';
import type { Module } from '../../module.ts';
import { recordOf } from '../../public/terms.ts';
import { reasonSchema } from '../../reason-schema.ts';
import { tradeBot } from './bot/index.ts';
import {
  answering,
  lapseOffers,
  lobbying,
  offerOrWithdraw,
  offersOf,
  promisesOf,
  releaseEscrow,
  renewEscrow,
  trading,
} from './offers.ts';
import { judgeHostility, judgeLapsed, judgePromises, withoutPrice, withPromised } from './promises.ts';
import { HOSTILE_EVENTS } from './public/hostility.ts';
import { tradePublic } from './public/index.ts';
import { MOST_PLEDGES } from './public/pledges.ts';
import type { TradeAsk } from './public/types.ts';

export { judgePromises, offersOf, promisesOf, trading, withoutPrice, withPromised };

const terms = object({
  goods: object({ capital: amount, supportCards: amount, events: listOf(id), backing: z.record(backing, amount) }),
  pledges: z
    .array(
      oneOf('type', [
        object({ type: is('contract'), area }),
        object({ type: is('vote'), motion: id }),
        object({ type: is('peace') }),
        object({ type: is('target'), team: id }),
        object({ type: is('words'), text }),
      ]),
    )
    .max(MOST_PLEDGES),
});

const proposal = { give: terms, want: terms, firm: is(true).optional() };

export const trade: Module<TradeAsk> = {
  public: tradePublic,
  actions: [
    object({ type: is('offer'), to: id, ...proposal }),
    object({ type: is('withdraw'), offer: id }),
    object({
      type: is('answer'),
      accept: z.boolean(),
      reason: reasonSchema.optional(),
      counter: object(proposal).optional(),
    }),
  ],
  procedures: { lobby: lobbying, offer: answering },
  errands: { offer: offerOrWithdraw, withdraw: offerOrWithdraw },
  steps: {
    lapse: lapseOffers,
    adjourn(turn) {
      judgeLapsed(turn);
      releaseEscrow(turn);
    },
    agenda: renewEscrow,
  },
  witness: recordOf(HOSTILE_EVENTS, () => judgeHostility),
  quiet: ['offer', 'withdraw', 'answer'],
  bot: tradeBot,
};
