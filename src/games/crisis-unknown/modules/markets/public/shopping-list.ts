import { best, count } from '../../../../../engine/lists.ts';
import type { Say } from '../../../public/say.ts';
import type { CorporationId, MarketId } from '../../../public/terms.ts';
import { priceAt } from './prices.ts';
import type { Basket, BuyAsk, ListedShare, Miss, ShoppingAsk, ShoppingOrder, Stall } from './types.ts';

/** What a new line's limit allows over today's price, since rivals and battles may come first. */
export const USUAL_MARGIN = 2;
export const LONGEST_SHOPPING_LIST = 60;

export type Shop = Pick<BuyAsk, 'corporation' | 'capital' | 'stalls'>;

/** What a line of a list comes to. */
export type Find = { market: MarketId } & ({ share: number; price: number; miss?: undefined } | { miss: Miss });

export function noShopping(): ShoppingOrder {
  return { bid: 0, place: 'back', list: [], raids: false, donation: 0 };
}

/** Goes down the list, and passes over what cannot be had. Every price is fixed before any share moves. */
export function goShopping({ corporation, capital, stalls }: Shop, { list, raids }: ShoppingOrder): Find[] {
  const unsold = stalls.map((stall) => ({ stall, holders: [...stall.shares] }));
  let left = capital;
  return list.map(({ market, from, limit }): Find => {
    const open = unsold.find(({ stall }) => stall.market === market);
    const share = open ? shareFor(open.holders, corporation, from, raids) : -1;
    if (!open || share < 0) return { market, miss: 'gone' };
    const price = priceAt(open.stall, share);
    if (price > Math.min(limit, left)) return { market, miss: price > limit ? 'limit' : 'capital' };
    left -= price;
    open.holders[share] = corporation;
    return { market, share, price };
  });
}

/** The one that was named, or else an empty one, or else in a raid one of the largest rival's. */
function shareFor(holders: Stall['shares'], buyer: CorporationId, from: ListedShare['from'], raids: boolean): number {
  const rivals = raids ? holders.filter((holder) => holder !== buyer) : [];
  const largest = best(rivals, (rival) => count(rivals, (other) => other === rival));
  const holder = [from, null, largest].find((one) => one !== undefined && holders.includes(one));
  return holder === undefined ? -1 : holders.indexOf(holder);
}

export function basketOf(finds: readonly Find[]): Basket {
  const found = finds.flatMap((find) => (find.miss ? [] : find));
  return [...new Set(found.map(({ market }) => market))].map((market) => ({
    market,
    shares: found.filter((find) => find.market === market).map(({ share }) => share),
  }));
}

export function lineFor(stall: Stall, share: number): ListedShare {
  return { market: stall.market, from: stall.shares[share] ?? null, limit: priceAt(stall, share) + USUAL_MARGIN };
}

export function checkShopping(ask: ShoppingAsk, { bid, list, donation }: ShoppingOrder, say: Say): string | undefined {
  for (const { market, from } of list) {
    const stall = ask.stalls.find((open) => open.market === market);
    if (!stall) return 'There is no such market.';
    if (from === ask.corporation) return 'You already hold that share.';
    if (from !== null && !stall.shares.includes(from)) return say`That corporation holds no share there.`;
  }
  if (donation > 0 && !ask.takesDonations) return 'There is no crisis to give to yet.';
  return bid + donation > ask.capital ? say`You have only ${ask.capital} Capital.` : undefined;
}
