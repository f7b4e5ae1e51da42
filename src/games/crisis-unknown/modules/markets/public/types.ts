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

/** One share on a shopping list. */
export interface ListedShare {
  market: MarketId;
  /** The rival to take it from, or null for an empty one. */
  from: CorporationId | null;
  /** The most to pay for it. */
  limit: number;
}

/** All of a Markets Officer's round, left in advance. */
export interface ShoppingOrder {
  bid: number;
  /** Where it steps into the queue as that stands when it chooses. */
  place: 'front' | 'back';
  /** Bought from the top. It may hold more than the Capital would pay for. */
  list: ListedShare[];
  /** Whether a share may be taken from any rival, when neither the one that was named nor an empty one is left. */
  raids: boolean;
  donation: number;
}

export interface ShoppingAsk extends Omit<BuyAsk, 'type'> {
  type: 'shopping';
  sealed: ShoppingOrder | null;
  /** Whether an order has been sealed since the team's Capital and promises last changed. */
  isCurrent: boolean;
}

/** Why a share on a list was not bought. */
export type Miss = 'gone' | 'limit' | 'capital';

export type MarketsAsk =
  { type: 'bid'; capital: number } | { type: 'place'; queue: CorporationId[] } | BuyAsk | ShoppingAsk;

export interface MarketsAnswers {
  bid: { type: 'bid'; amount: number } & Draftable;
  /** 0 is the front of the queue. */
  place: { type: 'place'; position: number };
  buy: { type: 'buy'; basket: Basket; donation: number } & Draftable;
  shopping: { type: 'seal-shopping'; order: ShoppingOrder };
}

export type MarketsEvent =
  | { type: 'bids-opened'; choosers: CorporationId[] }
  | { type: 'placed'; corporation: CorporationId; position: number }
  /** For its team alone. */
  | { type: 'not-bought'; corporation: CorporationId; market: MarketId; why: Miss }
  /** `ousted` names the loser of each share taken over. */
  | {
      type: 'bought';
      corporation: CorporationId;
      market: MarketId;
      shares: number;
      ousted: CorporationId[];
      cost: number;
    };
