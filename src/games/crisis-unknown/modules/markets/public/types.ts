import type { Draftable } from '../../../public/actions.ts';
import type { CorporationId, MarketId } from '../../../public/terms.ts';
export interface Auction {
  stage: 'closed' | 'bidding' | 'placing' | 'buying';
  /** Those yet to bid; then those yet to choose a place, lowest bidder first; then those yet to buy. */
  waiting: CorporationId[];
  queue: CorporationId[];
}

export interface Stall {
  market: MarketId;
  /** The price of an empty share. A takeover costs `TAKEOVER_SURCHARGE` more. */
  price: number;
  shares: (CorporationId | null)[];
}

export interface BuyAsk {
  type: 'buy';
  corporation: CorporationId;
  capital: number;
  stalls: Stall[];
  takesDonations: boolean;
}

/** Shares are named by their place in the market. */
export type Basket = { market: MarketId; shares: number[] }[];

export type MarketsAsk = { type: 'bid'; capital: number } | { type: 'place'; queue: CorporationId[] } | BuyAsk;

export interface MarketsAnswers {
  bid: { type: 'bid'; amount: number } & Draftable;
  /** 0 is the front of the queue. */
  place: { type: 'place'; position: number };
  buy: { type: 'buy'; basket: Basket; donation: number } & Draftable;
}

export type MarketsEvent =
  | { type: 'bids-opened'; choosers: CorporationId[] }
  | { type: 'placed'; corporation: CorporationId; position: number }
  /** `ousted` names the loser of each share taken over. */
  | {
      type: 'bought';
      corporation: CorporationId;
      market: MarketId;
      shares: number;
      ousted: CorporationId[];
      cost: number;
    };
