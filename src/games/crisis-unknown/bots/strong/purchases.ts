import { at, count, range } from '../../../../engine/lists.ts';
import { giftTo } from '../../modules/crisis/bot/index.ts';
import type { Basket, BuyAsk } from '../../modules/markets/public/types.ts';
import type { ActionOf, AskOf } from '../../public/actions.ts';
import { aimsOf, pursuitsOf } from './aims.ts';
import { aidWorth } from './crisis.ts';
import { marketLine } from './markets.ts';
import { STRONG_OBJECTIVE, type StrongMind } from './mind.ts';
import { bestProgramme, costsOf, type Model } from './programme.ts';
import { BIDS, imagineBuyers, laterIncome, queueLine } from './queue.ts';

/** The part of a later income that is left once the crisis has had its due. */
const FREE_IN_CRISIS = 0.75;
/** What Capital that is left at the very end will be worth to the crisis. */
const LAST_GIFT = 0.5;
/** The markets are cheapest for the first buyer while this part of the shares is empty. */
const ROOMY = 0.75;

interface Purchases {
  bid: number;
  basket: Basket;
  cost: number;
}

export function plannedBid(mind: StrongMind, { capital }: AskOf<'bid'>, iterations: number): ActionOf<'bid'> {
  return { type: 'bid', amount: plan(mind, capital - giftTo(mind, 'markets', capital), iterations).bid };
}

/** Last, unless the markets are still cheap and nothing is counted as this round ends. */
export function choosePlace(mind: StrongMind, { queue }: AskOf<'place'>): ActionOf<'place'> {
  const shares = Object.values(mind.board.markets).flat();
  const isCounted =
    mind.incomesLeft === 0 || mind.wants.some(({ everyRound, measure }) => everyRound && 'markets' in measure);
  const isRoomy = count(shares, (holder) => holder === null) > shares.length * ROOMY;
  return { type: 'place', position: isRoomy && !isCounted ? 0 : queue.length };
}

/** It gives the crisis its due first, and afterwards whatever it can neither use nor carry. */
export function plannedPurchase(
  mind: StrongMind,
  { capital, takesDonations }: BuyAsk,
  iterations: number,
): ActionOf<'buy'> {
  const duty = takesDonations ? giftTo(mind, 'markets', capital) : 0;
  const { basket, cost } = plan(mind, capital - duty, iterations);
  const spare = Math.max(0, capital - duty - cost - (mind.incomesLeft > 0 ? mind.number('capitalCarried') : 0));
  const isWilling = takesDonations && mind.team.temperament.crisis !== 'refuses';
  return { type: 'buy', basket, donation: duty + (isWilling ? spare : 0) };
}

/** This round's part of the best programme of bids, purchases and savings. */
function plan(mind: StrongMind, capital: number, iterations: number): Purchases {
  const { board, reference, incomesLeft } = mind;
  const rng = mind.luck();
  const pursuits = pursuitsOf(mind, 'shares');
  const buyers = imagineBuyers(mind, rng);
  const markets = reference.markets.map((market) => ({
    market: market.id,
    line: marketLine(mind, market, pursuits, buyers, rng),
  }));
  const lines = [queueLine(mind), ...markets.map(({ line }) => line)];
  const income = laterIncome(mind, mind.id);
  const incomes = [
    capital,
    ...range(incomesLeft).map(
      (ahead) => income * (board.crisis || board.round + ahead >= board.rounds / 2 ? FREE_IN_CRISIS : 1),
    ),
  ];
  const gift = STRONG_OBJECTIVE * aidWorth(mind, 'markets');
  const most = mind.number('capitalCarried');

  const run = (costs: readonly number[]): { overspent?: number; worth: number } => {
    let [carried, worth] = [0, 0];
    for (let round = 0; round < costs.length; round++) {
      const left = carried + at(incomes, round) - at(costs, round);
      if (left < 0) return { overspent: round, worth };
      carried = round < incomesLeft ? Math.min(most, left) : 0;
      worth += (left - carried) * (round === 0 ? gift : round === incomesLeft ? LAST_GIFT : LAST_GIFT / 2);
    }
    return { worth };
  };
  const model: Model = {
    rounds: mind.roundsLeft,
    lines,
    aims: aimsOf(mind, pursuits, lines, rng),
    overspent: (costs) => run(costs).overspent,
    restWorth: (costs) => run(costs).worth,
  };
  const programme = bestProgramme(model, iterations, rng);
  const basket = markets.map(({ market, line }, index) => ({
    market,
    shares: line.basket(at(at(programme, index + 1), 0)),
  }));
  return {
    bid: at(BIDS, at(at(programme, 0), 0)),
    basket: basket.filter(({ shares }) => shares.length > 0),
    cost: at(costsOf(model, programme), 0),
  };
}
