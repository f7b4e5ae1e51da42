import type { Decision } from '../../../../engine/game.ts';
import { at } from '../../../../engine/lists.ts';
import { decisionId } from '../../../../megagame/public/decision-id.ts';
import { aid } from '../../effects/apply.ts';
import { postCapital, record } from '../../ledger.ts';
import type { Procedure } from '../../module.ts';
import { type Board, seatFor, sharesIn, teamOf } from '../../public/board.ts';
import { remove } from '../../public/lookup.ts';
import { isAtTables } from '../../public/stages.ts';
import type { CorporationId } from '../../public/terms.ts';
import { officeOf } from '../../state.ts';
import { tellTimedOut } from '../../time-outs.ts';
import type { Situation, Turn } from '../../turn.ts';
import { affordablePart, basketCost, stallsFor } from './public/prices.ts';
import type { Auction, Basket, BuyAsk } from './public/types.ts';

export const bidding: Procedure<'bid'> = {
  open({ board }) {
    const bidders =
      board.auction.stage === 'bidding' && !isAtTables(board) && !board.daily ? board.auction.waiting : [];
    return bidders.map((corporation) => officersDecision(board, 'bid', corporation, `bid:${board.round}`));
  },
  ask: ({ state }, corporation) => ({ type: 'bid', capital: officeOf(state, corporation).goods.capital }),
  act(turn, corporation, { amount, unsent }) {
    if (unsent) tellTimedOut(turn, [corporation], 'bid', true);
    payBid(turn, corporation, amount);
    remove(turn.board.auction.waiting, corporation);
    if (turn.board.auction.waiting.length > 0) return;
    if (turn.closing) returnBids(turn);
    else openBids(turn);
  },
};

export const placing: Procedure<'place'> = {
  open: ({ board }) => inTurn(board, 'placing', 'place', 'place'),
  ask: ({ board }) => ({ type: 'place', queue: board.auction.queue }),
  act(turn, _corporation, { position }) {
    takePlace(turn, position);
    if (turn.closing) returnBids(turn);
  },
};

export const buying: Procedure<'buy'> = {
  open: ({ board }) => inTurn(board, 'buying', 'buy', 'purchase'),
  ask: buyAsk,
  act(turn, corporation, action) {
    const ask = buyAsk(turn, corporation);
    if (action.unsent) tellTimedOut(turn, [corporation], 'buy', true);
    const { basket, donation } = action.unsent ? affordablePart(ask, action) : action;
    checkOut(turn, ask, basket, donation);
    if (turn.closing) returnBids(turn);
  },
};

export function openMarkets({ board }: Turn): void {
  board.auction = { stage: 'bidding', waiting: [...board.corporations], queue: [] };
}

export function payBid(turn: Turn, corporation: CorporationId, amount: number): void {
  const office = officeOf(turn.state, corporation);
  office.bid = Math.min(amount, office.goods.capital);
  postCapital(turn, corporation, -office.bid, { id: 'bid' });
}

/** Those who have not bid, bid nothing. Equal bids are ordered by lot. */
export function openBids(turn: Turn): void {
  const { board, state } = turn;
  const bidOf = (corporation: CorporationId): number => officeOf(state, corporation).bid ?? 0;
  const choosers = turn.rng('auction').shuffle([...board.corporations]);
  choosers.sort((one, other) => bidOf(one) - bidOf(other));
  board.auction = { stage: 'placing', waiting: choosers, queue: [] };
  turn.emit({ type: 'bids-opened', choosers });
  takePlace(turn, 0);
}

/** Without a position, the corporation goes to the back. */
export function takePlace(turn: Turn, position = turn.board.auction.queue.length): void {
  const { auction } = turn.board;
  const corporation = at(auction.waiting.splice(0, 1), 0);
  auction.queue.splice(position, 0, corporation);
  turn.emit({ type: 'placed', corporation, position });
  if (auction.waiting.length > 0) return;
  auction.stage = 'buying';
  auction.waiting = [...auction.queue];
}

/** Makes all of a corporation's purchases, which ends its turn. */
export function checkOut(turn: Turn, ask: BuyAsk, basket: Basket, donation: number): void {
  for (const purchase of basket) buy(turn, ask, purchase);
  postCapital(turn, ask.corporation, -donation, { id: 'given' });
  aid(turn, ask.corporation, 'markets', donation, { id: 'donation' });
  nextBuyer(turn);
}

function nextBuyer({ board: { auction } }: Turn): void {
  auction.waiting.shift();
  if (auction.waiting.length === 0) auction.stage = 'closed';
}

/** When Play ends, a corporation whose turn to buy has come loses it. */
export function closeMarkets(turn: Turn): void {
  if (turn.board.auction.stage === 'buying') missPurchase(turn);
  returnBids(turn);
}

export function missPurchase(turn: Turn): void {
  tellTimedOut(turn, turn.board.auction.waiting.slice(0, 1), 'buy');
  nextBuyer(turn);
}

/** Closes the auction. Every corporation that has had no turn to buy gets its bid back. */
function returnBids(turn: Turn): void {
  const { auction, corporations } = turn.board;
  if (auction.stage === 'closed') return;
  for (const corporation of auction.stage === 'buying' ? auction.waiting : corporations) {
    postCapital(turn, corporation, officeOf(turn.state, corporation).bid ?? 0, { id: 'bid-returned' });
  }
  auction.stage = 'closed';
  auction.waiting = [];
}

function officersDecision(board: Board, type: 'bid' | 'place' | 'buy', team: CorporationId, clock: string): Decision {
  return { id: decisionId(board, type, team), actors: [seatFor(board, team, type)], clock };
}

function inTurn(board: Board, stage: Auction['stage'], type: 'place' | 'buy', clock: string): Decision[] {
  if (board.auction.stage !== stage) return [];
  const corporation = at(board.auction.waiting, 0);
  return [officersDecision(board, type, corporation, `${clock}:${board.round}:${corporation}`)];
}

export function buyAsk(situation: Situation, corporation: CorporationId): BuyAsk {
  const { state, board } = situation;
  return {
    type: 'buy',
    corporation,
    capital: officeOf(state, corporation).goods.capital,
    stalls: stallsFor(situation, corporation),
    takesDonations: board.crisis !== null,
  };
}

function buy(turn: Turn, ask: BuyAsk, purchase: Basket[number]): void {
  const { market, shares: chosen } = purchase;
  if (chosen.length === 0) return;
  const { corporation } = ask;
  const cost = basketCost(ask, [purchase]);
  const shares = sharesIn(turn.board, market);
  const ousted = chosen.flatMap((share) => shares[share] ?? []);
  const hand = (places: number[], holder: CorporationId | null): void => {
    for (const share of places) shares[share] = holder;
  };
  for (const team of new Set(ousted)) {
    const lost = chosen.filter((share) => shares[share] === team);
    record(turn, { type: 'shares', team, market }, { id: 'taken-over' }, () => hand(lost, null));
  }
  record(turn, { type: 'shares', team: corporation, market }, { id: 'bought' }, () => hand(chosen, corporation));
  postCapital(turn, corporation, -cost, { id: 'shares-bought' });
  teamOf(turn.board, corporation).feats.takeovers += ousted.length;
  turn.emit({ type: 'bought', corporation, market, shares: chosen.length, ousted, cost });
}
