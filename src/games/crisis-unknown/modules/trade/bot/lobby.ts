import { count, range } from '../../../../../engine/lists.ts';
import { gather } from '../../../bots/gather.ts';
import type { Mind } from '../../../bots/mind.ts';
import { callersOn } from '../../../bots/rota.ts';
import { CAPITAL_TO_A_NATION } from '../../../bots/worth.ts';
import type { Action } from '../../../public/actions.ts';
import { standingOf } from '../../../public/board.ts';
import { get } from '../../../public/lookup.ts';
import { isWordsAlone } from '../../../public/reference.ts';
import { AREAS, type Area, type NationId } from '../../../public/terms.ts';
import type { Goods } from '../../../public/views.ts';
import { areasIn, isPromised } from '../public/pledges.ts';
import { covers, termsOf } from '../public/terms.ts';
import type { Offer, Trading } from '../public/types.ts';
import { barTo, type Deal, objectionTo } from './appraisal.ts';
import { contractPay, expectedContracts, listPrice, needOf } from './contracts.ts';
import { bestPlay } from './goods.ts';

const MOST_BIDS = 8;
/** It would sooner renew a contract than take another's. */
const HABIT = 1.3;
/** The contracts that an objective counts are hard to get at the last moment, so it goes after them early. */
const FORESIGHT = 4;
/** What it expects a nation to make of an event card that it has no use for itself. */
const SPARE_CARD = 0.6;
/** What it expects a nation to add to its list price, and how much more after each refusal. */
const MARKUP = { usual: 1.35, refused: 0.4 };
/** The refusals that a better bid, or one for another contract, may overcome. */
const WORTH_ANOTHER_TRY = ['too-cheap', 'scarce', 'glut', 'own-reasons'];

interface Prospect {
  nation: NationId;
  area: Area;
  /** In Support. */
  price: number;
  appeal: number;
}

/** A Lobbyist bids for contracts that nobody has been promised. With a person on the team it spends only Support cards. */
export function lobby(mind: Mind, ask: Trading): Action | undefined {
  const made = mind.team.offers.filter(({ from, counters }) => from === mind.id && !counters);
  if (ask.offersLeft <= 0 || made.length >= MOST_BIDS) return undefined;
  const spare =
    mind.isLed || ask.goods.supportCards > 0
      ? undefined
      : ask.goods.events.find(
          (card) => !isWordsAlone(get(mind.reference.events, card)) && bestPlay(mind, card).worth < contractPay(mind),
        );
  const prospects = prospectsOf(mind, made, ask.goods.supportCards === 0 && !spare);
  for (const prospect of prospects) {
    const deal = [...bundles(mind, prospect, prospects), ...bids(mind, prospect, spare)].find(
      (one) => covers(ask.goods, one.give.goods) && !objectionTo(mind, one),
    );
    if (deal) return { type: 'offer', to: deal.partner, give: deal.give, want: deal.want, firm: true };
  }
  return undefined;
}

/** Best first, but a person's nation before any, since it hears from so few. Capital alone buys only what is needed. */
function prospectsOf(mind: Mind, made: readonly Offer[], onlyNeeded: boolean): Prospect[] {
  const { board, id } = mind;
  const expected = expectedContracts(mind);
  const prospects = gather(board.nations, (nation) => {
    const earlier = made.filter(({ to }) => to === nation);
    if (!mayBid(mind, nation, earlier) || barTo(mind, dealOf(nation, { capital: 1 }, []))) return [];
    const refused = earlier.filter(({ status }) => status === 'declined');
    const price = listPrice(mind, nation, id, 1) * (MARKUP.usual + MARKUP.refused * refused.length);
    return gather(AREAS, (area) => {
      const need = needOf(mind, { nation, area }, expected);
      const refusals = count(refused, ({ want }) => areasIn(want.pledges).includes(area));
      if (isPromised(board, nation, area) || refusals > (need > 0 ? 1 : 0) || (onlyNeeded && need === 0)) return [];
      const isOwn = standingOf(board, nation).contracts[area] === id;
      if (mind.incomesLeft === 0 && need === 0 && !isOwn && !mind.hasPerson(nation)) return [];
      const habit = isOwn ? mind.habit(HABIT) : 1;
      const worth =
        mind.trust(nation) * (contractPay(mind) + FORESIGHT * need) * habit * (1 + mind.whim(nation + area) / 2);
      return [{ nation, area, price, appeal: worth / Math.max(1, price) / (1 + refused.length) }];
    });
  });
  const isPerson = ({ nation }: Prospect): number => Number(mind.hasPerson(nation));
  return prospects.sort((a, b) => isPerson(b) - isPerson(a) || b.appeal - a.appeal);
}

/** A person's nation gets one bid from each Lobbyist whose turn it is, and another only if that one was overtaken. */
function mayBid(mind: Mind, nation: NationId, earlier: readonly Offer[]): boolean {
  if (!mind.hasPerson(nation)) {
    return earlier.every(
      ({ status, reason }) => status !== 'open' && WORTH_ANOTHER_TRY.includes(reason?.id ?? 'scarce'),
    );
  }
  if (earlier.length > 1 || earlier.some(({ overtaken }) => !overtaken)) return false;
  // The rota passes over teams with people, so their autopilot Lobbyists share one more turn.
  if (mind.hasPerson(mind.id)) return callersOn(mind.board, nation, (team) => mind.hasPerson(team))[0] === mind.id;
  return mind.mayApproach(nation);
}

/** Two Lobbyists must bring a person's nation as many cards as others get, so they often bid for two contracts at once. */
function bundles(mind: Mind, { nation, area }: Prospect, prospects: readonly Prospect[]): Deal[] {
  if (!mind.hasPerson(nation)) return [];
  const second = prospects.find((other) => other.nation === nation && other.area !== area);
  const isKeen = mind.whim(`two ${nation}`) < 0.5 || prospects.every((other) => mind.hasPerson(other.nation));
  return second && isKeen ? [dealOf(nation, { supportCards: 2 }, [area, second.area])] : [];
}

/** The ways to meet a price, cheapest first. */
function bids(mind: Mind, { nation, area, price }: Prospect, spare: string | undefined): Deal[] {
  const topUp = (worth: number): number => Math.max(0, Math.ceil((price - worth) / (0.8 * CAPITAL_TO_A_NATION)));
  const ways: Partial<Goods>[] = [
    ...range(2).map((extra) => ({ supportCards: 1 + extra, capital: topUp(1 + extra) })),
    ...(spare ? [{ events: [spare], capital: topUp(SPARE_CARD) }] : []),
    { capital: topUp(0) },
  ];
  return ways.filter(({ capital }) => !mind.isLed || capital === 0).map((goods) => dealOf(nation, goods, [area]));
}

function dealOf(partner: NationId, goods: Partial<Goods>, areas: readonly Area[]): Deal {
  const pledges = areas.map((area) => ({ type: 'contract', area }) as const);
  return { partner, give: termsOf(goods), want: termsOf({}, pledges) };
}
