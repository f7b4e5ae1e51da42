import { best, count, range, sum } from '../../../../../engine/lists.ts';
import type { Rng } from '../../../../../engine/rng.ts';
import { hostilityTo } from '../../../bots/grudges.ts';
import { marketWorth } from '../../../bots/holdings.ts';
import type { Mind } from '../../../bots/mind.ts';
import { samples } from '../../../bots/samples.ts';
import { gainIn, wanted } from '../../../bots/wants.ts';
import type { ModuleBot } from '../../../module.ts';
import type { ActionOf, AskOf } from '../../../public/actions.ts';
import type { CorporationId } from '../../../public/terms.ts';
import { giftTo } from '../../crisis/bot/index.ts';
import { priceAt } from '../public/prices.ts';
import { noShopping } from '../public/shopping-list.ts';
import type { Basket, BuyAsk, Stall } from '../public/types.ts';
import { mayRaid, type Officer, sealShopping } from './shopping.ts';

export { mayRaid, sealShopping };

/** What Capital that can be carried into the next round is worth, against a share bought now. */
const KEPT = 0.7;
/** A share that is only counted at the end may be taken over before then. */
const SURVIVES = 0.85;
const BID_SHARE = { usual: 0.08, last: 0.22 };

interface Lot {
  stall: Stall;
  shares: number[];
  cost: number;
  worth: number;
}

/** The highest bid that a bot makes at random. */
const WILDEST_BID = 4;

export const marketsBot: ModuleBot = {
  bid: {
    candidates: ({ capital }) => range(Math.min(capital, WILDEST_BID) + 1).map((amount) => ({ type: 'bid', amount })),
    choose: bid,
  },
  place: {
    candidates: ({ queue }) => range(queue.length + 1).map((position) => ({ type: 'place', position })),
    choose: choosePlace,
  },
  buy: {
    candidates: (ask, rng) => [{ type: 'buy', basket: [], donation: 0 }, ...samples(() => randomPurchase(ask, rng))],
    choose: buy,
    pauseMs: 2000,
  },
  shopping: {
    candidates: (ask, rng) => [
      { type: 'seal-shopping', order: noShopping() },
      ...samples(() => sealShopping(ask, randomOfficer(rng))),
    ],
    choose: (mind, ask) =>
      sealShopping(ask, {
        bid: (bidding) => bid(mind, bidding),
        place: (placing) => choosePlace(mind, placing),
        buy: (buying) => buy(mind, buying),
        raids: mayRaid(mind),
      }),
    isIdle: ({ isCurrent }) => isCurrent,
  },
};

/** The last word matters when shares are about to be counted. */
function bid(mind: Mind, { capital }: AskOf<'bid'>): ActionOf<'bid'> {
  const isCounted = wanted(mind, 'leads').some(({ everyRound }) => everyRound);
  const share = mind.incomesLeft === 0 ? BID_SHARE.last : isCounted ? BID_SHARE.usual : 0;
  return { type: 'bid', amount: Math.floor(2 * share * capital * mind.whim('bid')) };
}

/** First while the markets are empty and cheap, unless it has a lead to defend, and last once they are full. */
function choosePlace(mind: Mind, { queue }: AskOf<'place'>): ActionOf<'place'> {
  const shares = Object.values(mind.board.markets).flat();
  const isRoomy = count(shares, (holder) => holder === null) > shares.length * 0.75;
  return { type: 'place', position: isRoomy && mind.whim('place') < 0.5 ? 0 : queue.length };
}

/** The basket that is worth most, with at most one lot from each market. */
function buy(mind: Mind, ask: BuyAsk): ActionOf<'buy'> {
  const donation = ask.takesDonations ? giftTo(mind, 'markets', ask.capital) : 0;
  const budget = ask.capital - donation;
  const baskets = new Map<number, { lots: Lot[]; worth: number }>([[0, { lots: [], worth: 0 }]]);
  for (const stall of ask.stalls) {
    const lots = lotsAt(mind, stall, budget, (holder) => oustingWorth(mind, ask, stall, holder));
    for (const [spent, basket] of [...baskets]) {
      for (const lot of lots) {
        const [cost, worth] = [spent + lot.cost, basket.worth + lot.worth];
        if (cost <= budget && worth > (baskets.get(cost)?.worth ?? 0))
          baskets.set(cost, { lots: [...basket.lots, lot], worth });
      }
    }
  }
  const carried = mind.incomesLeft > 0 ? mind.number('capitalCarried') : 0;
  const chosen =
    best([...baskets], ([cost, { worth }]) => worth + KEPT * Math.min(carried, budget - cost))?.[1].lots ?? [];
  const basket: Basket = chosen.map(({ stall, shares }) => ({ market: stall.market, shares }));
  const wasted = Math.max(0, budget - sum(chosen.map(({ cost }) => cost)) - carried);
  const isWilling = ask.takesDonations && mind.stanceOnCrisis !== 'refuses';
  return { type: 'buy', basket, donation: donation + (isWilling ? wasted : 0) };
}

/** One takeover settles a score, where it comes cheapest. Any at all breaks a pledge of peace. */
function oustingWorth(mind: Mind, { stalls }: BuyAsk, stall: Stall, holder: CorporationId): number {
  const hostility = hostilityTo(mind, holder);
  if (hostility <= 0) return hostility;
  const held = stalls.filter(({ shares }) => shares.includes(holder));
  return best(held, (other) => -priceAt(other, other.shares.indexOf(holder))) === stall ? hostility : 0;
}

/** The best one share, the best two, and so on, as far as the budget goes. */
function lotsAt(mind: Mind, stall: Stall, budget: number, ousting: (holder: CorporationId) => number): Lot[] {
  const lots: Lot[] = [];
  const raiding = (takeovers: number): number =>
    gainIn(mind, 'feats', ({ measure, teams }) =>
      measure.feat === 'takeovers' && teams.includes(mind.id) ? takeovers : 0,
    );
  for (;;) {
    const { shares: taken, cost } = lots.at(-1) ?? { shares: [] as number[], cost: 0 };
    const holders = stall.shares.map((holder, share) => (taken.includes(share) ? mind.id : holder));
    const options = [...new Set(holders)]
      .filter((holder) => holder !== mind.id)
      .map((holder): Lot => {
        const share = holders.indexOf(holder);
        const shares = [...taken, share];
        const ousted = new Set(shares.flatMap((other) => stall.shares[other] ?? []));
        const worth =
          sum([...ousted].map(ousting)) +
          marketWorth(mind, stall.market, holders.with(share, mind.id)) * (mind.incomesLeft > 0 ? SURVIVES : 1) +
          raiding(count(shares, (other) => stall.shares[other] !== null)) -
          sum(shares.map((other) => mind.regard(stall.shares[other] ?? '')));
        return { stall, shares, cost: cost + priceAt(stall, share), worth };
      });
    const next = best(
      options.filter((lot) => lot.cost <= budget),
      (lot) => lot.worth - KEPT * lot.cost + mind.whim(`${stall.market} ${lot.shares.at(-1)}`) / 10,
    );
    if (!next) return lots;
    lots.push(next);
  }
}

function randomOfficer(rng: Rng): Officer {
  return {
    bid: ({ capital }) => ({ type: 'bid', amount: rng.int(Math.min(capital, WILDEST_BID) + 1) }),
    place: ({ queue }) => ({ type: 'place', position: rng.int(queue.length + 1) }),
    buy: (ask) => randomPurchase(ask, rng),
    raids: rng.chance(0.5),
  };
}

function randomPurchase(ask: BuyAsk, rng: Rng): ActionOf<'buy'> {
  const stalls = rng.shuffle(ask.stalls.filter(({ shares }) => shares.length > 0)).slice(0, 1 + rng.int(2));
  const basket = stalls.map(({ market, shares }) => ({ market, shares: [rng.int(shares.length)] }));
  return { type: 'buy', basket, donation: ask.takesDonations ? rng.int(2) : 0 };
}
