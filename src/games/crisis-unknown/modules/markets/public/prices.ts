import { sum } from '../../../../../engine/lists.ts';
import { plural } from '../../../../../engine/words.ts';
import type { ActionOf } from '../../../public/actions.ts';
import { type Board, sharesIn } from '../../../public/board.ts';
import type { Facts } from '../../../public/conditions.ts';
import { hasRepeats } from '../../../public/lookup.ts';
import { explain, inForce, type Line, limited, total } from '../../../public/numbers.ts';
import type { Market } from '../../../public/reference.ts';
import { type Say, sayIn } from '../../../public/say.ts';
import type { CorporationId } from '../../../public/terms.ts';
import type { Basket, BuyAsk, Stall } from './types.ts';

export const RIVAL_SURCHARGE = 1;
export const TAKEOVER_SURCHARGE = 1;

/** Rivals count once each, however many shares they hold. The base cost never falls below 1. */
export function sharePrice(
  board: Board,
  market: Market,
  buyer: CorporationId | null,
  say: Say,
  takeover = false,
): Line[] {
  const rivals = new Set(sharesIn(board, market.id).filter((holder) => holder !== null && holder !== buyer)).size;
  const base = [{ label: 'Base cost', amount: market.baseCost }, ...explain(board, 'shareCost', buyer, market.id)];
  return [
    ...limited(base, Math.max(1, total(base))),
    ...(rivals > 0
      ? [{ label: plural(rivals, say`other corporation`, say`other corporations`), amount: rivals * RIVAL_SURCHARGE }]
      : []),
    ...(takeover ? [{ label: 'Takeover', amount: TAKEOVER_SURCHARGE }] : []),
  ];
}

/** Every market, as it is priced for a buyer. */
export function stallsFor({ board, reference }: Facts, buyer: CorporationId): Stall[] {
  const say = sayIn(reference);
  return reference.markets.map((market) => ({
    market: market.id,
    price: total(sharePrice(board, market, buyer, say)),
    shares: sharesIn(board, market.id),
  }));
}

export function priceAt(stall: Stall, share: number): number {
  return stall.price + (stall.shares[share] === null ? 0 : TAKEOVER_SURCHARGE);
}

/** Every price is fixed before any share moves. */
export function basketCost(ask: BuyAsk, basket: Basket): number {
  const sharesAt = (stall: Stall): number[] =>
    basket.flatMap((line) => (line.market === stall.market ? line.shares : []));
  return sum(ask.stalls.flatMap((stall) => sharesAt(stall).map((share) => priceAt(stall, share))));
}

/** Prices move while a basket waits. Its shares are taken in order, each if it can still be had, and the gift last. */
export function affordablePart(ask: BuyAsk, { basket, donation }: ActionOf<'buy'>): ActionOf<'buy'> {
  let left = ask.capital;
  const take = (stall: Stall | undefined, share: number): boolean => {
    const holder = stall?.shares[share];
    if (!stall || holder === undefined || holder === ask.corporation || priceAt(stall, share) > left) return false;
    left -= priceAt(stall, share);
    return true;
  };
  const taken = basket.map(({ market, shares }) => {
    const stall = ask.stalls.find((open) => open.market === market);
    return { market, shares: shares.filter((share) => take(stall, share)) };
  });
  return { type: 'buy', basket: taken, donation: Math.min(donation, left) };
}

export function checkPurchase(ask: BuyAsk, { basket, donation }: ActionOf<'buy'>, say: Say): string | undefined {
  if (hasRepeats(basket.map(({ market }) => market))) return 'You buy once in each market a round.';
  for (const { market, shares } of basket) {
    const stall = ask.stalls.find((open) => open.market === market);
    if (!stall) return 'There is no such market.';
    if (hasRepeats(shares) || shares.some((share) => share >= stall.shares.length))
      return 'That market has no such share.';
    if (shares.some((share) => stall.shares[share] === ask.corporation)) return 'You already hold that share.';
  }
  if (donation > 0 && !ask.takesDonations) return 'There is no crisis to give to yet.';
  const cost = basketCost(ask, basket) + donation;
  return cost > ask.capital ? say`That costs ${cost} Capital, and you have ${ask.capital}.` : undefined;
}

/** Why a Markets Officer may regret ending their turn with this purchase, while another share is within their means. */
export function unspentAfter(
  board: Board,
  ask: BuyAsk,
  { basket, donation }: ActionOf<'buy'>,
  say: Say,
): string | undefined {
  const cost = basketCost(ask, basket) + donation;
  const left = ask.capital - cost;
  const isTaken = (market: string, share: number): boolean =>
    basket.some((line) => line.market === market && line.shares.includes(share));
  const more = ask.stalls.some((stall) =>
    stall.shares.some(
      (holder, share) => holder !== ask.corporation && !isTaken(stall.market, share) && priceAt(stall, share) <= left,
    ),
  );
  if (!more) return undefined;
  if (board.round === board.rounds) return say`You have ${left} Capital left, and this is your last turn to buy.`;
  const carried = inForce(board, 'capitalCarried', ask.corporation);
  if (left > carried) return say`You have ${left} Capital left, and only ${carried} carries into the next round.`;
  return cost === 0 ? say`You have ${left} Capital, and no other turn to buy in this round.` : undefined;
}
