import { count } from '../../../engine/lists.ts';
import { plural } from '../../../engine/words.ts';
import { handOf } from '../modules/council/public/hands.ts';
import { basketCost, priceAt } from '../modules/markets/public/prices.ts';
import { expiring } from '../modules/planning/public/sheet.ts';
import type { ActionOf, Ask, BuyAsk } from './actions.ts';
import type { Board } from './board.ts';
import { inForce } from './numbers.ts';

/** What a player with these open questions would leave behind by saying that they are ready, a sentence for each. */
export function unspent(board: Board, asks: readonly Ask[]): string[] {
  const offers = count(asks, ({ type }) => type === 'offer');
  return [
    ...asks.flatMap((ask) => leftIn(board, ask)).filter((line) => line !== false),
    ...(offers > 0 ? [`${plural(offers, 'offer')} to your team will lapse unanswered.`] : []),
  ];
}

function leftIn(board: Board, ask: Ask): (string | false)[] {
  switch (ask.type) {
    case 'sheet':
      if (!ask.planned) return [`Nothing is spent on your sheet, so all ${ask.support} Support will go to Government.`];
      return [expiring(ask) > 0 && `${expiring(ask)} Support is still unspent, and does not carry over.`];
    case 'council': {
      const { ordinary, security } = handOf(board, ask.nation);
      const cards = ordinary + (ask.motions.some(({ kind }) => kind === 'security') ? security : 0);
      const usable = cards > 0 && (ask.motions.length > 0 || ask.mayPropose);
      return [usable && `You have ${plural(cards, 'vote card')} in hand, which will expire with the round.`];
    }
    case 'operations': {
      const open = count(ask.operations, ({ barred }) => barred === null);
      return [
        open > 0 && `You can still pay for ${plural(open, 'operation')}. What is set aside expires with the round.`,
      ];
    }
    case 'desk': {
      if (board.phase !== 'play') return [];
      const cards = ask.nations.includes(ask.team) ? ask.goods.supportCards : 0;
      const lastBets = ask.bets.length > 0 && board.round >= inForce(board, 'lastBettingRound', ask.team);
      return [
        cards > 0 && `Your team’s ${plural(cards, 'Support card')} will expire with the round.`,
        lastBets && 'This is the last round in which your team can place its bet.',
        ask.choices.length > 0 &&
          board.round === board.rounds &&
          'Your team has a choice to declare, or it scores nothing.',
      ];
    }
    case 'orders':
      return ['You have not sent your orders.'];
    case 'launch':
      return ['A nuclear order waits for your answer.'];
    case 'bid':
      return ['You have not sent your bid.'];
    case 'place':
      return ['You have not chosen your place in the queue.'];
    case 'buy':
      return ['It is your turn to buy, and you have not paid.'];
    case 'project':
    case 'table':
      return ['Your partner is waiting for you at Partnerships.'];
    default:
      return [];
  }
}

/** Why a Markets Officer may regret ending their turn with this purchase, while another share is within their means. */
export function unspentAfter(board: Board, ask: BuyAsk, { basket, donation }: ActionOf<'buy'>): string | undefined {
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
  if (board.round === board.rounds) return `You have ${left} Capital left, and this is your last turn to buy.`;
  const carried = inForce(board, 'capitalCarried', ask.corporation);
  if (left > carried) return `You have ${left} Capital left, and only ${carried} carries into the next round.`;
  return cost === 0 ? `You have ${left} Capital, and no other turn to buy in this round.` : undefined;
}
