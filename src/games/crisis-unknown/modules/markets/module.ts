import { z } from 'zod';
import { forEachOf, teamsHit } from '../../effects/apply.ts';
import { amount, id, is, listOf, object, unsent } from '../../fields.ts';
import { post } from '../../ledger.ts';
import type { Module } from '../../module.ts';
import { isNation } from '../../public/board.ts';
import { meant } from '../../public/conditions.ts';
import { tellTimedOut } from '../../time-outs.ts';
import { bidding, buying, closeMarkets, missPurchase, openBids, openMarkets, placing, takePlace } from './auction.ts';
import { marketsBot } from './bot/index.ts';
import { marketsPublic } from './public/index.ts';
import { LONGEST_SHOPPING_LIST } from './public/shopping-list.ts';
import type { MarketsAsk } from './public/types.ts';
import { runSealedAuction, shopping } from './shopping.ts';
export const markets: Module<MarketsAsk> = {
  public: marketsPublic,
  actions: [
    object({ type: is('bid'), amount, unsent }),
    object({ type: is('place'), position: amount }),
    object({
      type: is('buy'),
      basket: listOf(object({ market: id, shares: listOf(amount) })),
      donation: amount,
      unsent,
    }),
    object({
      type: is('seal-shopping'),
      order: object({
        bid: amount,
        place: z.enum(['front', 'back']),
        list: z.array(object({ market: id, from: id.nullable(), limit: amount })).max(LONGEST_SHOPPING_LIST),
        raids: z.boolean(),
        donation: amount,
      }),
    }),
  ],
  procedures: { bid: bidding, place: placing, buy: buying, shopping },
  steps: {
    reset({ state }) {
      for (const office of Object.values(state.offices)) office.bid = null;
    },
    'open-play': openMarkets,
    'close-play': (turn) => (turn.board.daily ? runSealedAuction(turn) : closeMarkets(turn)),
  },
  clocks: {
    bid(turn) {
      tellTimedOut(turn, turn.board.auction.waiting, 'bid');
      openBids(turn);
    },
    place(turn) {
      tellTimedOut(turn, turn.board.auction.waiting.slice(0, 1), 'place');
      takePlace(turn);
    },
    purchase: missPurchase,
  },
  effects: {
    'market-size'(turn, effect, scope, cause) {
      const market = meant(effect.market, scope);
      if (market) post(turn, { type: 'market-size', market }, effect.amount, cause);
    },
    shares: forEachOf(teamsHit, (turn, team, effect, cause, scope) => {
      const market = meant(effect.market, scope);
      if (market && !isNation(turn.board, team)) post(turn, { type: 'shares', team, market }, effect.amount, cause);
    }),
  },
  quiet: ['bid', 'seal-shopping'],
  isBusy: ({ auction }) => auction.stage !== 'closed',
  bot: marketsBot,
};
