import { listed, plural } from '../../../../../engine/words.ts';
import { news, type PublicModule, unless } from '../../../public/module.ts';
import { phrase, sayIn, type Wording } from '../../../public/say.ts';
import { affordablePart, checkPurchase } from './prices.ts';
import { checkShopping } from './shopping-list.ts';
import type { MarketsAsk, MarketsEvent, Miss } from './types.ts';

export const MISSES: Record<Miss, Wording> = {
  gone: 'none is left to buy',
  limit: 'the price is over the limit',
  capital: phrase`the Capital has run out`,
};

export const marketsPublic: PublicModule<MarketsAsk, MarketsEvent> = {
  asks: {
    bid: {
      answers: ['bid'],
      check: ({ capital }, { amount, unsent }, reference) =>
        unless(unsent || amount <= capital, sayIn(reference)`You have only ${capital} Capital.`),
      unspent: () => ['You have not sent your bid.'],
    },
    place: {
      answers: ['place'],
      check: ({ queue }, { position }) => unless(position <= queue.length, 'The queue has no such place.'),
      unspent: () => ['You have not chosen your place in the queue.'],
    },
    buy: {
      answers: ['buy'],
      check: (ask, action, reference) =>
        checkPurchase(ask, action.unsent ? affordablePart(ask, action) : action, sayIn(reference)),
      unspent: () => ['It is your turn to buy, and you have not paid.'],
    },
    shopping: {
      answers: ['seal-shopping'],
      check: (ask, { order }, reference) => checkShopping(ask, order, sayIn(reference)),
      unspent: ({ sealed, capital }, _board, say) => [
        capital > 0 && !sealed?.list.length && say`You have ${capital} Capital, and nothing on your shopping list.`,
      ],
    },
  },
  narration: {
    'bids-opened': ({ choosers }, { the }) =>
      `The bids are in. Places are chosen by ${listed(choosers.map(the.team))}, in that order.`,
    placed: ({ corporation, position }, { the }) =>
      `${the.team(corporation)} takes place ${position + 1} in the queue so far.`,
    'not-bought': ({ corporation, market, why }, { the, say }) =>
      say`${the.team(corporation)} goes without a share in ${the.market(market)}: ${MISSES[why]}.`,
    bought({ corporation, shares, market, cost, ousted }, { the, say }) {
      const takeover = ousted.length > 0 ? `, taking over from ${listed([...new Set(ousted)].map(the.team))}` : '';
      return say`${the.team(corporation)} buys ${plural(shares, 'share')} in ${the.market(market)} for ${cost} Capital${takeover}.`;
    },
  },
  headlines: {
    bought({ corporation, market, ousted: [ousted] }, { the }) {
      if (!ousted) return undefined;
      return news('business', 1, `${the.team(corporation)} raids ${the.team(ousted)} in ${the.market(market)}`);
    },
  },
};
