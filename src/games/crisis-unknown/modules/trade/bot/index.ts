import { best, count, sum } from '../../../../../engine/lists.ts';
import type { Rng } from '../../../../../engine/rng.ts';
import { BACKINGS } from '../../../../partnerships/public/cards.ts';
import { gather } from '../../../bots/gather.ts';
import type { Mind } from '../../../bots/mind.ts';
import { covers } from '../../../bots/wants.ts';
import { bestAim, CAPITAL_TO_A_NATION, CARD, worthOf } from '../../../bots/worth.ts';
import type { ModuleBot } from '../../../module.ts';
import { allows } from '../../../phases.ts';
import type { Action, AskOf } from '../../../public/actions.ts';
import { standingOf } from '../../../public/board.ts';
import { get, isSame } from '../../../public/lookup.ts';
import { AREAS, type Area, type NationId, type TeamId } from '../../../public/terms.ts';
import type { Goods } from '../../../public/views.ts';
import type { Targets } from '../../../public/vocabulary.ts';
import { motionWorth } from '../../council/bot/index.ts';
import { openMotions } from '../../council/public/votes.ts';
import { checkAcceptance, termsOf } from '../public/terms.ts';
import type { Commitment, Offer, Pledge, Trading } from '../public/types.ts';

export { agreedTargets, isAtPeace } from './pacts.ts';

/** The least that a nation takes for a contract, and what more it takes to break a promise of one. */
const RESERVE_PRICE = 0.55;
const PRICE_OF_ITS_WORD = 0.9;
const TRUST = 0.8;
const BACKING = 2.5;
const MOST_PITCHES = 7;
const CAPITAL_FOR_A_CARD = 4;

interface Contract {
  nation: NationId;
  area: Area;
}

export const tradeBot: ModuleBot = {
  lobby: { candidates: trades, choose: lobby, isIdle: ({ goods }) => goods.supportCards + goods.events.length === 0 },
  offer: {
    candidates: () => [true, false].map((accept) => ({ type: 'answer', accept })),
    choose: answer,
    shared: true,
  },
  desk: {
    candidates: trades,
    choose: sellCapital,
    isIdle: (ask) => !ask.nations.includes(ask.team) || !allows(ask, 'sheet') || ask.goods.capital < CAPITAL_FOR_A_CARD,
    shared: true,
  },
};

export function bestPlay(mind: Mind, card: string): { aim: Targets; worth: number } {
  const event = get(mind.reference.events, card);
  return bestAim(mind, event, (aim) => worthOf(mind, event.effects, { self: mind.id, ...aim }));
}

/** `paid` prices goods by kind alone, so that what a promise cost does not drift as the board changes. */
export function goodsWorth(mind: Mind, goods: Goods, as: 'held' | 'paid' = 'held'): number {
  const inPlanning = as === 'paid' || allows(mind.board, 'sheet');
  const supportCard = mind.isNation ? (inPlanning ? 1 : 0.6) : inPlanning ? TRUST * mind.number('contractCapital') : 0;
  const card = (id: string): number => (as === 'paid' ? CARD : Math.max(CARD / 2, bestPlay(mind, id).worth));
  return (
    goods.capital * (mind.isNation ? CAPITAL_TO_A_NATION : 1) +
    goods.supportCards * supportCard +
    sum(goods.events.map(card)) +
    BACKING * sum(BACKINGS.map((backing) => goods.backing[backing]))
  );
}

export function contractPromises(mind: Mind, by: NationId, area: Area): Commitment[] {
  return mind.team.promises.filter(
    ({ by: promiser, pledge }) => promiser === by && pledge.type === 'contract' && pledge.area === area,
  );
}

/** Accepts whatever brings more than it costs. */
function answer(mind: Mind, ask: AskOf<'offer'>): Action {
  const { from, give, want } = ask.offer;
  if (checkAcceptance(ask) || isOverPromised(mind, mind.id, want.pledges)) return { type: 'answer', accept: false };
  const price = goodsWorth(mind, want.goods) + sum(want.pledges.map((pledge) => costOf(mind, pledge, from)));
  const gain = goodsWorth(mind, give.goods) + TRUST * worthOfPledges(mind, give.pledges, from);
  return { type: 'answer', accept: gain > price };
}

/** A Lobbyist buys promises of contracts. With a person on the team it spends only Support cards, which would expire. */
function lobby(mind: Mind, ask: Trading): Action | undefined {
  const { board, id } = mind;
  const made = mind.team.offers.filter(({ from }) => from === id);
  const { supportCards, events } = ask.goods;
  if (!allows(board, 'sheet') || ask.offersLeft <= 0 || made.length >= MOST_PITCHES) return undefined;
  const spare =
    mind.isLed || supportCards > 0
      ? undefined
      : events.find((card) => bestPlay(mind, card).worth < mind.number('contractCapital'));
  if (supportCards === 0 && !spare) return undefined;

  const asked = gather(made, contractsIn);
  const open = made.filter(({ status }) => status === 'open');
  const hoped = [...promisedTo(mind), ...gather(open, contractsIn)];
  const contracts = gather(board.nations, (nation) => AREAS.map((area): Contract => ({ nation, area })));
  const options = gather(contracts, (contract) => {
    if (hoped.some((other) => isSame(other, contract))) return [];
    const { nation, area } = contract;
    const worth = contractWorth(mind, contract, hoped);
    const refusals = count(asked, (other) => isSame(other, contract));
    const isVital = mind.incomesLeft === 0 && worth > 0 && supportCards >= 2;
    if (refusals > (isVital ? 1 : 0)) return [];
    const odds = (standingOf(board, nation).contracts[area] === id ? 1.2 : 1) * (1 + mind.whim(nation + area) / 2);
    return [{ nation, area, cards: 1 + refusals, appeal: ((worth + 0.1) * odds) / (1 + refusals) }];
  });
  const choice = best(options, ({ appeal }) => appeal);
  if (!choice) return undefined;
  const give = termsOf(spare ? { events: [spare] } : { supportCards: choice.cards });
  return { type: 'offer', to: choice.nation, give, want: termsOf({}, [{ type: 'contract', area: choice.area }]) };
}

/** A nation has no use for Capital, so once a round it offers some for a Support card. */
function sellCapital(mind: Mind, ask: Trading): Action | undefined {
  const hasAsked = mind.team.offers.some(({ from }) => from === mind.id);
  if (hasAsked || ask.offersLeft <= 0) return undefined;
  const to = best(ask.corporations, (corporation) => mind.whim(`sell ${corporation}`));
  return to
    ? { type: 'offer', to, give: termsOf({ capital: CAPITAL_FOR_A_CARD }), want: termsOf({ supportCards: 1 }) }
    : undefined;
}

function contractsIn({ to, want }: Offer): Contract[] {
  return gather(want.pledges, (pledge) => (pledge.type === 'contract' ? [{ nation: to, area: pledge.area }] : []));
}

function promisedTo({ team, id }: Mind): Contract[] {
  return team.promises.flatMap(({ by, to, pledge }) =>
    to === id && pledge.type === 'contract' ? { nation: by, area: pledge.area } : [],
  );
}

/** Its pay, and what it adds to the corporation's objectives beside the contracts that it already expects. */
function contractWorth(mind: Mind, contract: Contract, expected: Contract[]): number {
  // One that is promised in Play is awarded next round, and pays in the round after.
  const isPaid = mind.incomesLeft > (allows(mind.board, 'sheet') ? 0 : 1);
  let worth = isPaid ? mind.number('contractCapital') : 0;
  for (const { measure, teams, target, worth: each } of mind.wants) {
    if (measure.type !== 'contracts' && measure.type !== 'clients') continue;
    const counts = ({ nation, area }: Contract): boolean =>
      covers(measure.nations, nation) && covers(measure.areas, area);
    if (!teams.includes(mind.id) || !counts(contract)) continue;
    const isClient = expected.some((other) => other.nation === contract.nation && counts(other));
    const adds = measure.type === 'contracts' ? count(expected, counts) <= target : !isClient;
    if (adds) worth += each / mind.roundsLeft;
  }
  return worth;
}

/** Each contract is priced beside those before it, so that one new client is not paid for four times. */
function worthOfPledges(mind: Mind, pledges: readonly Pledge[], by: TeamId): number {
  const expected = promisedTo(mind);
  const votesCount = !isOverPromised(mind, by, pledges);
  let worth = 0;
  for (const pledge of pledges) {
    if (pledge.type === 'vote' && votesCount) worth += Math.max(0, worthOfMotion(mind, pledge.motion) / 4);
    if (pledge.type !== 'contract') continue;
    const contract = { nation: by, area: pledge.area };
    worth += contractWorth(mind, contract, expected);
    expected.push(contract);
  }
  return worth;
}

/** Whether a nation would then owe votes on more open motions than it has cards, as far as this team knows. */
function isOverPromised({ board, team }: Mind, nation: TeamId, pledges: readonly Pledge[]): boolean {
  if (!pledges.some(({ type }) => type === 'vote')) return false;
  const owed = [...pledges, ...team.promises.filter(({ by }) => by === nation).map(({ pledge }) => pledge)];
  const motions = count(openMotions(board), ({ id }) => owed.some((one) => one.type === 'vote' && one.motion === id));
  const { votes, securityVotes } = standingOf(board, nation);
  const expected = 1 + count(Object.values(board.cities), ({ holder }) => holder === nation);
  return motions > (allows(board, 'council') ? votes + securityVotes : expected);
}

function costOf(mind: Mind, pledge: Pledge, to: TeamId): number {
  // It cannot read words, so it does not give its own.
  if (pledge.type !== 'vote' && pledge.type !== 'contract') return Number.POSITIVE_INFINITY;
  if (pledge.type === 'vote') return RESERVE_PRICE + Math.max(0, -worthOfMotion(mind, pledge.motion) / 2);
  const earlier = contractPromises(mind, mind.id, pledge.area);
  if (earlier.some((promise) => mind.hasPerson(promise.to)) || isKeptBack(mind, pledge.area, to))
    return Number.POSITIVE_INFINITY;
  return Math.max(RESERVE_PRICE, ...earlier.map(({ price }) => goodsWorth(mind, price, 'paid') + PRICE_OF_ITS_WORD));
}

/** Autopilot Lobbyists are quick, so where people lobby too a nation keeps one contract a round for them. */
function isKeptBack(mind: Mind, area: Area, from: TeamId): boolean {
  if (mind.hasPerson(from) || !mind.board.corporations.some((corporation) => mind.hasPerson(corporation))) return false;
  return area === best(AREAS, (other) => mind.whim(`keep ${other}`));
}

function worthOfMotion(mind: Mind, id: string): number {
  const motion = mind.board.council.motions.find((other) => other.id === id);
  return motion ? motionWorth(mind, motion) : 0;
}

function trades(ask: Trading, rng: Rng): Action[] {
  const { goods, nations, corporations } = ask;
  const contract = termsOf({}, [{ type: 'contract', area: rng.pick(AREAS) }]);
  const give = termsOf({ capital: rng.int(Math.min(goods.capital, 2) + 1), events: goods.events.slice(0, rng.int(2)) });
  return [
    { type: 'offer', to: rng.pick(nations), give: termsOf({ supportCards: 1 }), want: contract },
    { type: 'offer', to: rng.pick([...nations, ...corporations]), give, want: termsOf({ supportCards: rng.int(2) }) },
    ...ask.withdrawable.map((offer): Action => ({ type: 'withdraw', offer })),
  ];
}
