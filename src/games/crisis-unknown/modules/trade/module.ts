import type { Module } from '../../module.ts';
import { tradeBot } from './bot/index.ts';
import { answering, lapseOffers, lobbying, offerOrWithdraw, offersOf, trading, tradingKeys } from './offers.ts';
import { judgePromises, withoutPrice, withPromised } from './promises.ts';
import { tradePublic } from './public/index.ts';
import type { TradeAsk } from './public/types.ts';
import { tradeActions } from './schemas.ts';

export { judgePromises, offersOf, trading, tradingKeys, withoutPrice, withPromised };

export const trade: Module<TradeAsk> = {
  public: tradePublic,
  actions: tradeActions,
  procedures: { lobby: lobbying, offer: answering },
  errands: { offer: offerOrWithdraw, withdraw: offerOrWithdraw },
  steps: { lapse: lapseOffers },
  quiet: ['offer', 'withdraw', 'answer'],
  bot: tradeBot,
};
