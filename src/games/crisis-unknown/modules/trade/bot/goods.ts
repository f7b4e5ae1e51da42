import { sum } from '../../../../../engine/lists.ts';
import type { Backing } from '../../../../partnerships/public/cards.ts';
import { VOTE } from '../../../bots/holdings.ts';
import type { Mind } from '../../../bots/mind.ts';
import { bestAim, CAPITAL_TO_A_NATION, CARD, worthOf } from '../../../bots/worth.ts';
import { allows } from '../../../phases.ts';
import { get } from '../../../public/lookup.ts';
import type { Goods } from '../../../public/views.ts';
import type { Targets } from '../../../public/vocabulary.ts';
import { hasYetToBuy } from '../../markets/public/turns.ts';
import { contractPay, greatestNeed } from './contracts.ts';

/** The going rate for a card of any kind. */
export const CAPITAL_FOR_A_CARD = 4;

/** What each one more is worth, against the one before. */
const FALL = { capital: 0.985, supportCards: 0.96, events: 0.8, backing: 0.7 };
/** The part of a contract's pay, and of the team's need of one, that a corporation's Support card stands for. */
const SUPPORT_CARD = { pay: 0.5, need: 0.25 };
/** A Support card once the sheets are in, when it can only top up orders and operations. */
const LATE_SUPPORT_CARD = 0.4;
const BACKING: Record<Exclude<Backing, 'business'>, number> = { political: VOTE, media: 1, expert: 2 };

export function bestPlay(mind: Mind, card: string): { aim: Targets; worth: number } {
  const event = get(mind.reference.events, card);
  return bestAim(mind, event, (aim) => worthOf(mind, event.effects, { self: mind.id, ...aim }));
}

/**
 * Goods in Capital, at rates that are the same for every autopilot. None gives more of this than it gets, unless for a
 * contract, so no round of swaps can leave a trader with more than it began with.
 */
export function atGoingRates({ board }: Mind, { capital, supportCards, events, backing }: Goods): number {
  const cards = supportCards + events.length + backing.political + backing.media + backing.expert;
  return capital + backing.business * board.numbers.businessCapital + CAPITAL_FOR_A_CARD * cards;
}

/** What the team would gain by more goods, or lose by parting with some. What it could not use in time is no gain. */
export function goodsWorth(mind: Mind, goods: Goods, way: 'in' | 'out'): number {
  const held = mind.team.goods;
  const run = (fall: number, has: number, amount: number): number => {
    const first = way === 'in' ? has : Math.max(0, has - amount);
    return (fall ** first * (1 - fall ** amount)) / (1 - fall);
  };
  const cash = ({ capital, backing }: Goods): number => capital + backing.business * mind.number('businessCapital');
  const capital = way === 'in' ? Math.min(cash(goods), Math.max(0, usableCapital(mind) - cash(held))) : cash(goods);
  const kinds = ['political', 'media', 'expert'] as const;
  const cards = goods.events.map((card) => eventWorth(mind, card, way)).sort((a, b) => b - a);
  const hand = way === 'in' ? held.events.length : 0;
  return (
    (mind.isNation ? 0.9 * CAPITAL_TO_A_NATION : 1.1) * run(FALL.capital, cash(held), capital) +
    (goods.supportCards > 0 ? supportCardWorth(mind, way) : 0) *
      run(FALL.supportCards, held.supportCards, goods.supportCards) +
    sum(cards.map((worth, index) => worth * (way === 'in' ? FALL.events ** (hand + index) : 1))) +
    sum(kinds.map((kind) => BACKING[kind] * run(FALL.backing, held.backing[kind], goods.backing[kind])))
  );
}

/** What it can spend or carry over. */
function usableCapital(mind: Mind): number {
  const { board, id } = mind;
  if (!mind.isNation && hasYetToBuy(board, id)) return Number.POSITIVE_INFINITY;
  return mind.incomesLeft > 0 || allows(board, 'sheet') ? mind.number('capitalCarried') : 0;
}

function supportCardWorth(mind: Mind, way: 'in' | 'out'): number {
  const { board } = mind;
  if (!allows(board, 'sheet')) return way === 'out' || (mind.isNation && board.map.pulse > 0) ? LATE_SUPPORT_CARD : 0;
  return mind.isNation ? 1 : SUPPORT_CARD.pay * contractPay(mind) + SUPPORT_CARD.need * greatestNeed(mind);
}

/** A card that is of no use now may be later, if there is a later. */
function eventWorth(mind: Mind, card: string, way: 'in' | 'out'): number {
  const isLate = way === 'in' && mind.incomesLeft === 0 && !allows(mind.board, 'sheet');
  return Math.max(isLate ? 0 : CARD / 2, bestPlay(mind, card).worth);
}
