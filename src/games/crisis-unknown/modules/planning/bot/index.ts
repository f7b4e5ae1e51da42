import { count, range, sum } from '../../../../../engine/lists.ts';
import type { Rng } from '../../../../../engine/rng.ts';
import { gather } from '../../../bots/gather.ts';
import { cityWorth, VOTE } from '../../../bots/holdings.ts';
import type { Mind } from '../../../bots/mind.ts';
import { samples } from '../../../bots/samples.ts';
import { wanted } from '../../../bots/wants.ts';
import type { ModuleBot } from '../../../module.ts';
import type { Action } from '../../../public/actions.ts';
import { cityOf } from '../../../public/board.ts';
import { measuresOf } from '../../../public/goals.ts';
import type { Reference } from '../../../public/reference.ts';
import { AREAS, type CityId, recordOf } from '../../../public/terms.ts';
import { giftTo } from '../../crisis/bot/index.ts';
import { prospects } from '../../operations/bot/index.ts';
import { blankSheet, spent } from '../public/sheet.ts';
import { MOST_CITY_BIDS, type Sheet, type SheetAsk } from '../public/types.ts';
import { awards } from './awards.ts';
import { type Parcel, parcel } from './parcel.ts';
import { security } from './security.ts';

export { type Parcel, parcel, security };

/** The chance that a bid of the planned size does its job. */
const BID_ODDS = { free: 0.8, challenge: 0.55, contested: 0.45, quiet: 0.2, doubled: 0.3 };

export const planningBot: ModuleBot = {
  sheet: {
    candidates: (ask, rng, reference) => samples(() => ({ type: 'fill', sheet: randomSheet(ask, rng, reference) })),
    choose: plan,
    shared: true,
  },
};

/** Fills the sheet in once, and again only when trading has changed the Support or the promises. */
function plan(mind: Mind, ask: SheetAsk): Action | undefined {
  if (spent(ask.sheet, ask.secondVoteCost) !== ask.support) return { type: 'fill', sheet: draftSheet(mind, ask) };
  const contracts = awards(mind);
  const isSettled = AREAS.every((area) => contracts[area] === ask.sheet.contracts[area]);
  return isSettled ? undefined : { type: 'fill', sheet: { ...ask.sheet, contracts } };
}

/** Relief comes first, and then whatever is worth most for each point of Support. */
export function draftSheet(mind: Mind, ask: SheetAsk): Sheet {
  const sheet = blankSheet(awards(mind));
  if (ask.takesRelief) sheet.relief = giftTo(mind, 'planning', ask.support);
  const parcels = [...bids(mind, ask), ...security(mind), ...operations(mind), secondVote(mind, ask)]
    .filter(({ worth }) => worth > 0)
    .sort((a, b) => b.worth / Math.max(0.1, b.cost) - a.worth / Math.max(0.1, a.cost));
  let left = ask.support - sheet.relief;
  for (const { cost, take } of parcels) if (cost <= left && take(sheet)) left -= cost;
  for (const point of range(left)) {
    const bid = sheet.bids[point % Math.max(1, sheet.bids.length)];
    if (bid) bid.amount++;
    else sheet.government++;
  }
  return sheet;
}

/** Rivals' totals are secret, so each bid is a guess from who holds the city, how long the game has run, and whim. */
function bids(mind: Mind, ask: SheetAsk): Parcel[] {
  const { board, id } = mind;
  const rivals = board.nations.filter((nation) => nation !== id);
  const contests = gather(mind.team.objectives, ({ contest, goal }) => (contest ? [goal] : []));
  const goals = [...contests, ...gather(rivals, (nation) => mind.goalsOf(nation))];
  const coveted = gather(gather(goals, measuresOf), (what) => ('cities' in what && what.cities) || []);
  const seenBids = mind.reports.flatMap((report) => (report.secret === 'sheet' && report.sheet?.bids) || []);
  const add =
    (city: CityId, amount: number, isFirst: boolean) =>
    (sheet: Sheet): boolean => {
      const bid = sheet.bids.find((other) => other.city === city);
      if (isFirst ? sheet.bids.length >= MOST_CITY_BIDS : !bid) return false;
      if (bid) bid.amount += amount;
      else sheet.bids.push({ city, amount });
      return true;
    };
  return gather(mind.reference.cities, ({ id: city }) => {
    const { holder, occupier } = cityOf(board, city);
    if (ask.ruined.includes(city) || occupier) return [];
    const worth = cityWorth(mind, city) * (0.8 + 0.4 * mind.whim(city));
    const own = mind.nation.influence[city] ?? 0;
    const seen = sum(seenBids.map((bid) => (bid.city === city ? bid.amount : 0)));
    const isContested = seen > 0 || coveted.includes(city);
    const likely = Math.max(seen, (isContested ? 2 : 1) * (1 + board.round));
    const nerve = Math.floor(2 * mind.whim(`nerve ${city}`)) - Math.min(0, mind.number('bidBonus', city));
    const [amount, odds] =
      holder === id
        ? [2 + nerve, (isContested ? BID_ODDS.contested : BID_ODDS.quiet) * Math.min(1, (likely + 2) / (own + 1))]
        : holder === null
          ? [(isContested ? 3 : 2) + nerve, BID_ODDS.free]
          : [Math.max(3, Math.min(6, likely - own + 1)) + nerve, BID_ODDS.challenge];
    const rank = (worth * odds) / amount;
    return [
      parcel(amount, worth * odds, add(city, amount, true)),
      parcel(2, 2 * rank * 2 * BID_ODDS.doubled, add(city, 2, false)),
    ];
  });
}

function operations(mind: Mind): Parcel[] {
  return prospects(mind).map(({ operation: { area, cost }, worth }) =>
    parcel(cost, worth, (sheet) => Object.assign(sheet.operations, { [area]: sheet.operations[area] + cost })),
  );
}

/** It matters most to a nation that has few cards and wants to be seen on resolutions. */
function secondVote(mind: Mind, ask: SheetAsk): Parcel {
  const cards = 1 + count(Object.values(mind.board.cities), ({ holder }) => holder === mind.id);
  const keenness = sum(wanted(mind, 'resolutions').map(({ gap, worth }) => (gap > 0 ? worth : 0)));
  return parcel(ask.secondVoteCost, VOTE + keenness / (cards + 1), (sheet) =>
    Object.assign(sheet, { secondVote: true }),
  );
}

function randomSheet(ask: SheetAsk, rng: Rng, reference: Reference): Sheet {
  const sheet = blankSheet(recordOf(AREAS, () => rng.pick(ask.corporations)));
  const cities = rng.shuffle(reference.cities.filter(({ id }) => !ask.ruined.includes(id)));
  const bids = cities.slice(0, MOST_CITY_BIDS).map(({ id }) => ({ city: id, amount: 0 }));
  sheet.target = rng.pick(ask.nations.filter((nation) => nation !== ask.nation));
  sheet.secondVote = ask.support >= ask.secondVoteCost && rng.chance(0.25);
  for (let left = ask.support - (sheet.secondVote ? ask.secondVoteCost : 0); left > 0; left--) {
    const use = rng.pick(['military', 'government', 'espionage', 'bid', 'operations', 'relief'] as const);
    if (use === 'operations') sheet.operations[rng.pick(AREAS)]++;
    else if (use === 'relief') sheet[ask.takesRelief ? 'relief' : 'military']++;
    else if (use !== 'bid') sheet[use]++;
    else if (bids.length > 0) rng.pick(bids).amount++;
  }
  return { ...sheet, bids: bids.filter(({ amount }) => amount > 0) };
}
