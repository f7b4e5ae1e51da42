import { sum } from '../../../../../engine/lists.ts';
import type { Mind } from '../../../bots/mind.ts';
import { standingOf } from '../../../public/board.ts';
import type { Reason } from '../../../public/reasons.ts';
import { AREAS, type Area, type TeamId } from '../../../public/terms.ts';
import { areasIn, areasOffered, isPromised } from '../public/pledges.ts';
import { isEmpty } from '../public/terms.ts';
import type { Terms } from '../public/types.ts';
import { contractPay, expectedContracts, GLUT, keptBack, listPrice, needOf, shareOfContracts } from './contracts.ts';
import { barToFavours, costOfFavour, crossesSecret, favoursIn, worthOfFavours } from './favours.ts';
import { atGoingRates, goodsWorth } from './goods.ts';

/** A trade from this team's side of the table. */
export interface Deal {
  partner: TeamId;
  give: Terms;
  want: Terms;
}

/** What it adds to its costs. The least is more than any goodwill takes off, so every good has a spread. */
const MARGIN = { least: 1.03, usual: 1.05, greed: 0.15, whim: 0.1, warmth: 0.15, coldness: 0.8, rival: 0.4 };
/** The ill will at which it will not deal at all. */
const BOYCOTT = -0.55;
/** What it will have out on a team's word, in Capital: this much for each point of trust above the least. */
const CREDIT = { each: 20, leastTrust: 0.25 };
/** Only a team less dutiful than this sells a contract that it has promised, and it asks this much more. */
const BETRAYAL = { dutiful: 0.35, price: 2 };
/** How often it keeps an ordinary reason to itself, so that doing so is no tell. */
const RETICENCE = 0.12;

/** Why it would not make a deal, if it would not. */
export function objectionTo(mind: Mind, deal: Deal): Reason | undefined {
  if (isEmpty(deal.give)) return undefined;
  return barTo(mind, deal) ?? (pays(mind, deal) ? undefined : whyNotAtThatPrice(mind, deal));
}

/** What rules a deal out at any price, and may be said. */
export function barTo(mind: Mind, { partner, give, want }: Deal): Reason | undefined {
  // It cannot read words, so it does not give its own.
  if (give.pledges.some(({ type }) => type === 'words')) return { id: 'cannot-read' };
  if (mind.isSwornRival(partner)) return { id: 'sworn-rival' };
  const memory = mind.grudge(partner);
  if (memory && mind.goodwill(partner) <= BOYCOTT) return { id: 'memory', memory };
  const feeds = !isEmpty({ goods: give.goods, pledges: give.pledges.filter(({ type }) => type !== 'peace') });
  if (feeds && mind.isRunaway(partner)) return { id: 'runaway' };
  if (areasIn(want.pledges).some((area) => isPromised(mind.board, partner, area))) return { id: 'taken' };
  for (const area of areasIn(give.pledges)) {
    if (isPromised(mind.board, mind.id, area) && !wouldBetray(mind, area)) return { id: 'promised' };
    // Anyone can draw a counter-offer and ignore it, so one reserves nothing.
    const isOnOffer = mind.team.offers
      .filter(({ from, status, counters }) => from === mind.id && status === 'open' && !counters)
      .some((offer) => areasOffered(offer, mind.id).includes(area));
    if (!mind.hasPerson(partner) && (isOnOffer || area === keptBack(mind))) return { id: 'scarce' };
  }
  return barToFavours(mind, favoursIn(give.pledges));
}

/**
 * Whether it gets more than it gives. A favour can be sold to every team at once, so it pays only for favours, and never
 * for goods or contracts. With `caution` it asks that much more, and pays nothing for the sake of an objective.
 */
export function pays(mind: Mind, deal: Deal, caution?: number): boolean {
  const { partner, give, want } = deal;
  if (isOverCredit(mind, deal) || crossesSecret(mind, favoursIn(give.pledges), partner)) return false;
  const [trust, margin] = [mind.trust(partner), marginFor(mind, partner) * (caution ?? 1)];
  const gain = goodsWorth(mind, want.goods, 'in') + trust * worthOfContracts(mind, deal, caution === undefined);
  const surplus = gain - margin * (goodsWorth(mind, give.goods, 'out') + priceOfContracts(mind, deal));
  const favours =
    trust * worthOfFavours(mind, favoursIn(want.pledges), partner) -
    margin * sum(favoursIn(give.pledges).map((favour) => costOfFavour(mind, favour, partner)));
  return surplus >= 0 && surplus + favours > 0;
}

function marginFor(mind: Mind, partner: TeamId): number {
  const goodwill = mind.goodwill(partner);
  const margin =
    MARGIN.usual +
    MARGIN.greed * mind.traits.greedy +
    MARGIN.whim * mind.whim(`margin ${partner}`) -
    goodwill * (goodwill > 0 ? MARGIN.warmth : MARGIN.coldness) +
    (mind.isRival(partner) ? MARGIN.rival : 0);
  return Math.max(MARGIN.least, margin);
}

/** Only for a contract does it give more goods than it gets, and then no more in all than it trusts the nation with. */
function isOverCredit(mind: Mind, { partner, give, want }: Deal): boolean {
  const advance = atGoingRates(mind, give.goods) - atGoingRates(mind, want.goods);
  if (advance <= 0) return false;
  if (areasIn(want.pledges).length === 0) return true;
  const { promises, offers } = mind.team;
  const paid = promises.filter(({ by, pledge }) => by === partner && pledge.type === 'contract');
  const bids = offers.filter(({ from, to, status }) => from === mind.id && to === partner && status === 'open');
  const out = [...paid.map(({ price }) => price), ...bids.map((bid) => bid.give.goods)];
  const credit = CREDIT.each * (mind.trust(partner) - CREDIT.leastTrust);
  return advance + sum(out.map((goods) => atGoingRates(mind, goods))) > credit;
}

/** Each contract is priced beside those before it, so that one new client is not paid for four times. */
function worthOfContracts(mind: Mind, { partner, want }: Deal, withNeed: boolean): number {
  const areas = areasIn(want.pledges);
  const expected = areas.length > 0 ? expectedContracts(mind) : [];
  let worth = 0;
  for (const area of areas) {
    const contract = { nation: partner, area };
    worth += contractPay(mind) + (withNeed ? needOf(mind, contract, expected) : 0);
    expected.push(contract);
  }
  return worth;
}

function priceOfContracts(mind: Mind, { partner, give }: Deal): number {
  const areas = areasIn(give.pledges);
  if (areas.length === 0) return 0;
  const betrayals = areas.filter((area) => isPromised(mind.board, mind.id, area));
  return listPrice(mind, mind.id, partner, areas.length) + BETRAYAL.price * betrayals.length;
}

/** Only the undutiful go back on a contract, and never on their word to a person or on a person's behalf. */
export function mayBetray(mind: Mind, holder: TeamId): boolean {
  return mind.traits.dutiful < BETRAYAL.dutiful && !mind.hasPerson(mind.id) && !mind.hasPerson(holder);
}

/** It sells a contract again once in a round at most. */
function wouldBetray(mind: Mind, area: Area): boolean {
  const made = mind.team.promises.filter(({ by, pledge }) => by === mind.id && pledge.type === 'contract');
  const areas = areasIn(made.map(({ pledge }) => pledge));
  const holder = made.find(({ pledge }) => areasIn([pledge]).includes(area))?.to;
  return holder !== undefined && mayBetray(mind, holder) && new Set(areas).size === areas.length;
}

/** It rests on no secret, so it also covers for a refusal that does. */
export function whyNotAtThatPrice(mind: Mind, deal: Deal): Reason {
  const { partner, give, want } = deal;
  const memory = mind.grudge(partner);
  if (memory) return { id: 'memory', memory };
  if (mind.whim(`reticence ${partner}`) < RETICENCE) return { id: 'own-reasons' };
  if (want.pledges.some(({ type }) => type === 'words')) return { id: 'cannot-read' };
  const sells = areasIn(give.pledges).length;
  if (sells > 0 && shareOfContracts(mind.board, partner) > GLUT) return { id: 'glut' };
  if (sells > 0 && sells + (standingOf(mind.board, mind.id).promised?.length ?? 0) >= AREAS.length)
    return { id: 'scarce' };
  if (areasIn(want.pledges).length > 0) return { id: isOverCredit(mind, deal) ? 'credit' : 'too-cheap' };
  const isPaidInFavours = atGoingRates(mind, want.goods) === 0 && want.pledges.length > 0;
  return { id: isPaidInFavours && sells + atGoingRates(mind, give.goods) > 0 ? 'favours' : 'too-cheap' };
}
