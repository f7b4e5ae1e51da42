import { copy } from '../../../../engine/json.ts';
import { at } from '../../../../engine/lists.ts';
import { askOfficers } from '../../decisions.ts';
import type { Procedure } from '../../module.ts';
import type { CorporationId } from '../../public/terms.ts';
import { footingOf } from '../../sealed.ts';
import { officeOf } from '../../state.ts';
import type { Situation, Turn } from '../../turn.ts';
import { buyAsk, checkOut, missPurchase, openBids, payBid, takePlace } from './auction.ts';
import { basketOf, goShopping } from './public/shopping-list.ts';
import type { ShoppingOrder } from './public/types.ts';

/** Nothing is paid until Play ends, and nobody else learns that an order has been sealed. */
export const shopping: Procedure<'shopping'> = {
  open(situation) {
    const { daily, corporations } = situation.board;
    return daily ? askOfficers(situation, 'shopping', corporations, (team) => footing(situation, team)) : [];
  },
  ask(situation, corporation) {
    const { shopping: sealed } = officeOf(situation.state, corporation);
    return {
      ...buyAsk(situation, corporation),
      type: 'shopping',
      sealed: sealed?.order ?? null,
      isCurrent: sealed?.footing === footing(situation, corporation),
    };
  },
  act(turn, corporation, { order }) {
    officeOf(turn.state, corporation).shopping = { order: copy(order), footing: footing(turn, corporation) };
  },
};

/** The whole auction, from the sealed orders. */
export function runSealedAuction(turn: Turn): void {
  const { state, board } = turn;
  const orderOf = (team: CorporationId): ShoppingOrder | undefined => officeOf(state, team).shopping?.order;
  const next = (): CorporationId => at(board.auction.waiting, 0);
  for (const corporation of board.corporations) payBid(turn, corporation, orderOf(corporation)?.bid ?? 0);
  openBids(turn);
  while (board.auction.stage === 'placing') takePlace(turn, orderOf(next())?.place === 'front' ? 0 : undefined);
  while (board.auction.stage === 'buying') {
    const order = orderOf(next());
    if (order) buyFromList(turn, next(), order);
    else missPurchase(turn);
    turn.rules.take(turn, 'review');
  }
  for (const corporation of board.corporations) delete officeOf(state, corporation).shopping;
}

/** The gift is set aside first, so that a long list cannot eat it. */
function buyFromList(turn: Turn, corporation: CorporationId, order: ShoppingOrder): void {
  const ask = buyAsk(turn, corporation);
  const donation = Math.min(order.donation, ask.capital);
  const finds = goShopping({ ...ask, capital: ask.capital - donation }, order);
  checkOut(turn, ask, basketOf(finds), donation);
  const { seats } = officeOf(turn.state, corporation);
  for (const { market, miss } of finds) {
    if (miss) turn.emit({ type: 'not-bought', corporation, market, why: miss }, seats);
  }
}

function footing(situation: Situation, corporation: CorporationId): string {
  return footingOf(situation, corporation, officeOf(situation.state, corporation).goods.capital);
}
