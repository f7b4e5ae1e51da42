import { hostilityTo } from '../../../bots/grudges.ts';
import type { Mind } from '../../../bots/mind.ts';
import type { ActionOf, AskOf } from '../../../public/actions.ts';
import { LONGEST_SHOPPING_LIST, lineFor } from '../public/shopping-list.ts';
import type { BuyAsk, ShoppingAsk } from '../public/types.ts';

/** How a level answers the three questions of a live auction. */
export interface Officer {
  bid(ask: AskOf<'bid'>): ActionOf<'bid'>;
  place(ask: AskOf<'place'>): ActionOf<'place'>;
  buy(ask: BuyAsk): ActionOf<'buy'>;
  raids: boolean;
}

/** Answers all three in advance, as the markets now stand. */
export function sealShopping(ask: ShoppingAsk, officer: Officer): ActionOf<'seal-shopping'> {
  const { corporation, capital, stalls, takesDonations } = ask;
  const { amount: bid } = officer.bid({ type: 'bid', capital });
  // A queue of one has a front and a back, and nothing between.
  const place = officer.place({ type: 'place', queue: [corporation] }).position === 0 ? 'front' : 'back';
  const { basket, donation } = officer.buy({
    type: 'buy',
    corporation,
    capital: capital - bid,
    stalls,
    takesDonations,
  });
  const list = basket
    .flatMap(({ market, shares }) =>
      stalls.flatMap((stall) => (stall.market === market ? shares.map((share) => lineFor(stall, share)) : [])),
    )
    .slice(0, LONGEST_SHOPPING_LIST);
  return { type: 'seal-shopping', order: { bid, place, list, raids: officer.raids, donation } };
}

/** A raid may fall on anyone, so it is ruled out by a single rival that must be left in peace. */
export function mayRaid(mind: Mind): boolean {
  return mind.board.corporations.every((rival) => rival === mind.id || hostilityTo(mind, rival) >= 0);
}
