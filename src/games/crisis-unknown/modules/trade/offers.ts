import { fixed } from '../../../../engine/json.ts';
import { count, withId } from '../../../../engine/lists.ts';
import { allPhase } from '../../../../megagame/procedures.ts';
import { BACKINGS } from '../../../partnerships/public/cards.ts';
import { cached } from '../../cache.ts';
import { askOfficers } from '../../decisions.ts';
import { post } from '../../ledger.ts';
import type { Procedure } from '../../module.ts';
import { allows, carriesOver } from '../../phases.ts';
import { type Board, castOf } from '../../public/board.ts';
import type { Cause } from '../../public/causes.ts';
import { GOODS_FIELDS } from '../../public/events.ts';
import { idsOf, remove } from '../../public/lookup.ts';
import { inForce } from '../../public/numbers.ts';
import type { TeamId } from '../../public/terms.ts';
import type { Goods } from '../../public/views.ts';
import { officeOf } from '../../state.ts';
import { membersOfTeams, type Situation, type Turn } from '../../turn.ts';
import { openMotions } from '../council/public/votes.ts';
import { spent } from '../planning/public/sheet.ts';
import { recordPromises } from './promises.ts';
import { areasOffered, isPromised } from './public/pledges.ts';
import { covers } from './public/terms.ts';
import type { Commitment, Contract, Offer, Pledge, Promising, Proposal, TradeAction, Trading } from './public/types.ts';

/** By one team in one phase. */
export const MOST_OFFERS = 24;

/** The Lobbyist's own line to the nations, so that one on autopilot goes on trading beside a person at the desk. */
export const lobbying: Procedure<'lobby'> = {
  open: (situation) =>
    askOfficers(situation, 'lobby', situation.board.corporations, (team) => officeOf(situation.state, team).news),
  ask: (situation, team) => ({ type: 'lobby', ...trading(situation, team) }),
  act: offerOrWithdraw,
};

export const answering: Procedure<'offer'> = {
  open: (situation) =>
    situation.state.offers
      .filter(({ status }) => status === 'open')
      .map(({ id, to }) => {
        const { seats, news } = officeOf(situation.state, to);
        return allPhase(situation, 'offer', id, seats, news);
      }),
  ask(situation, id) {
    const offer = cached(situation, `offer ${id}`, () => offerOf(situation, id));
    return { type: 'offer', offer, ...trading(situation, offer.to) };
  },
  act(turn, id, { accept, reason, counter }) {
    const offer = offerOf(turn, id);
    if (accept) {
      strikeDeal(turn, offer);
      return;
    }
    if (reason) offer.reason = fixed(reason);
    callOff(turn, offer, 'declined');
    if (counter) makeOffer(turn, offer.to, offer.from, counter, id);
  },
};

export function trading(situation: Situation, team: TeamId): Trading {
  const made = offersOf(situation, team).filter(({ from }) => from === team);
  return {
    team,
    phase: situation.board.phase,
    ...promising(situation, team),
    goods: freeGoods(situation, team),
    withdrawable: idsOf(made.filter(({ status }) => status === 'open')),
    offersLeft: MOST_OFFERS - made.length,
  };
}

function promising(situation: Situation, team: TeamId): Promising {
  const { board } = situation;
  return {
    ...castOf(board),
    motions: cached(situation, 'open motions', () => idsOf(openMotions(board))),
    awardsToCome: board.round < board.rounds || allows(board, 'sheet'),
    promises: promisesOf(situation, team),
  };
}

/** This phase's, made or received. */
export function offersOf(situation: Situation, team: TeamId): Offer[] {
  return cached(situation, `offers of ${team}`, () =>
    situation.state.offers.filter(({ from, to }) => from === team || to === team),
  );
}

/** Those yet to be judged, made or received. One in words never is, and would stay in every view for the whole game. */
export function promisesOf(situation: Situation, team: TeamId): Commitment[] {
  return cached(situation, `promises of ${team}`, () =>
    situation.state.promises.filter(({ by, to, pledge }) => (by === team || to === team) && pledge.type !== 'words'),
  );
}

export function offerOrWithdraw(turn: Turn, from: TeamId, action: TradeAction): void {
  if (action.type === 'withdraw') callOff(turn, offerOf(turn, action.offer), 'withdrawn');
  else makeOffer(turn, from, action.to, action);
}

function makeOffer(turn: Turn, from: TeamId, to: TeamId, proposal: Proposal, counters?: string): void {
  const { state, board } = turn;
  const { give, want, firm } = fixed(proposal);
  // Numbered between the two teams alone, so that the id tells neither of anyone else's dealings.
  const number = count(state.offers, (other) => other.from === from && other.to === to) + 1;
  const id = [from, to, board.round, board.phase, number].join(':');
  const offer: Offer = {
    id,
    from,
    to,
    give,
    want,
    status: 'open',
    ...(firm && { firm }),
    ...(counters && { counters }),
  };
  state.offers.push(offer);
  moveGoods(turn, from, 'out', give.goods, { id: 'offered', team: to });
  turn.emit({ type: 'offer', offer }, membersOfTeams(state, from, to));
}

/** Offers last as long as the phase in which they were made, and over days for one more. */
export function lapseOffers(turn: Turn): void {
  const { state, board } = turn;
  const open = state.offers.filter(({ status }) => status === 'open');
  const waiting = carriesOver(board) ? open.filter((offer) => !offer.carried && outlastsPhase(board, offer)) : [];
  for (const offer of open) if (!waiting.includes(offer)) callOff(turn, offer, 'withdrawn');
  for (const offer of waiting) offer.carried = true;
  state.offers = waiting;
}

/** Motions fall with Play, and no contract is left once the last sheets are in. */
function outlastsPhase(board: Board, { give, want }: Offer): boolean {
  const has = (type: Pledge['type']): boolean => [...give.pledges, ...want.pledges].some((one) => one.type === type);
  return allows(board, 'sheet') ? board.round < board.rounds || !has('contract') : !has('vote');
}

/** Between rounds the goods of a carried offer go home, so that escrow shelters nothing from what expires. */
export function releaseEscrow(turn: Turn): void {
  for (const { from, give } of turn.state.offers) moveGoods(turn, from, 'in', give.goods, { id: 'offer-carried' });
}

/** After income they are held again. An offer that its maker can no longer cover lapses. */
export function renewEscrow(turn: Turn): void {
  for (const offer of turn.state.offers) {
    const { from, to, give } = offer;
    const isCovered = covers(officeOf(turn.state, from).goods, give.goods);
    if (isCovered) moveGoods(turn, from, 'out', give.goods, { id: 'offered', team: to });
    else close(turn, offer, 'withdrawn');
  }
}

function offerOf({ state }: Situation, id: string): Offer {
  return withId(state.offers, id);
}

function strikeDeal(turn: Turn, offer: Offer): void {
  const { from, to, give, want } = offer;
  const tradeWith = (team: TeamId): Cause => ({ id: 'trade', team });
  moveGoods(turn, to, 'out', want.goods, tradeWith(from));
  moveGoods(turn, to, 'in', give.goods, tradeWith(from));
  moveGoods(turn, from, 'in', want.goods, tradeWith(to));
  const taken = [from, to].flatMap((nation) =>
    areasOffered(offer, nation).flatMap((area) => (isPromised(turn.board, nation, area) ? [] : { nation, area })),
  );
  recordPromises(turn, offer);
  officeOf(turn.state, to).news++;
  close(turn, offer, 'accepted');
  for (const contract of taken) overtake(turn, contract);
}

/** Offers that were made while a contract was free lapse once it is not, so that nobody buys it second unawares. */
function overtake(turn: Turn, { nation, area }: Contract): void {
  for (const offer of turn.state.offers) {
    if (offer.status !== 'open' || !areasOffered(offer, nation).includes(area)) continue;
    offer.overtaken = true;
    callOff(turn, offer, 'withdrawn');
  }
}

function callOff(turn: Turn, offer: Offer, status: 'declined' | 'withdrawn'): void {
  moveGoods(turn, offer.from, 'in', offer.give.goods, { id: `offer-${status}` });
  close(turn, offer, status);
}

function close(turn: Turn, offer: Offer, status: Offer['status']): void {
  offer.status = status;
  officeOf(turn.state, offer.from).news++;
  turn.emit({ type: 'offer', offer }, membersOfTeams(turn.state, offer.from, offer.to));
}

/** What a team can give away: all that it holds, but for the Support cards that its draft spends. */
function freeGoods({ state, board }: Situation, team: TeamId): Goods {
  const { goods } = officeOf(state, team);
  const ministry = state.ministries[team];
  if (!allows(board, 'sheet') || !ministry?.sheet || goods.supportCards === 0) return goods;
  const onSheet = spent(ministry.sheet, inForce(board, 'secondVoteCost', team)) - ministry.support;
  return onSheet > 0 ? { ...goods, supportCards: Math.max(0, goods.supportCards - onSheet) } : goods;
}

function moveGoods(turn: Turn, team: TeamId, way: 'in' | 'out', goods: Goods, cause: Cause): void {
  const sign = way === 'in' ? 1 : -1;
  for (const field of GOODS_FIELDS) post(turn, { type: 'goods', team, field }, sign * goods[field], cause);
  for (const backing of BACKINGS) post(turn, { type: 'backing', team, backing }, sign * goods.backing[backing], cause);
  const { events } = officeOf(turn.state, team).goods;
  for (const card of goods.events) {
    if (way === 'in') events.push(card);
    else remove(events, card);
  }
}
