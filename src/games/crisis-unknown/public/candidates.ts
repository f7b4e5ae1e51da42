import { range } from '../../../engine/lists.ts';
import type { Rng } from '../../../engine/rng.ts';
import { candidates as tableCandidates } from '../../partnerships/public/moves.ts';
import { movableCards } from '../modules/council/public/votes.ts';
import {
  forcesAfter,
  moveOf,
  neighboursOf,
  noOrders,
  type Orders,
  type OrdersAsk,
  routesOf,
  yardsOf,
} from '../modules/map/public/orders.ts';
import { blankSheet } from '../modules/planning/public/sheet.ts';
import { termsOf } from '../modules/trade/public/terms.ts';
import type { Action, Ask, BackingUse, BuyAsk, CouncilAsk, DeskAsk, SheetAsk, Trading } from './actions.ts';
import { check } from './check.ts';
import { get } from './lookup.ts';
import type { Reference } from './reference.ts';
import { randomAim } from './targets.ts';
import { AREAS, GARRISON, MOST_CITY_BIDS, recordOf } from './terms.ts';
import type { Sheet } from './views.ts';

const SAMPLES = 4;
const STRIKE_CHANCE = 0.05;

/** Every legal action where there are few, and a sample where there are many. */
export function candidates(ask: Ask, rng: Rng, reference: Reference): Action[] {
  return proposals(ask, rng, reference).filter((action) => !check(ask, action, reference));
}

function proposals(ask: Ask, rng: Rng, reference: Reference): Action[] {
  const some = (make: () => Action): Action[] => range(SAMPLES).map(make);
  switch (ask.type) {
    case 'ready':
    case 'publish':
    case 'proceed':
      return [{ type: ask.type }];
    case 'desk':
      return [...trades(ask, rng), ...errands(ask, rng, reference)];
    case 'lobby':
      return trades(ask, rng);
    case 'offer':
      return [true, false].map((accept) => ({ type: 'answer', accept }));
    case 'sheet':
      return some(() => ({ type: 'fill', sheet: randomSheet(ask, rng, reference) }));
    case 'partner':
      return ask.partners.map((partner) => ({ type: 'pick', pick: { partner, project: null } }));
    case 'council':
      return councilMoves(ask, rng, reference);
    case 'orders':
      return [
        { type: 'orders', orders: noOrders() },
        ...some(() => ({ type: 'orders', orders: randomOrders(ask, rng, reference) })),
      ];
    case 'pacts':
      return (['offer', 'accept', 'end'] as const).flatMap((step) =>
        ask[`${step}able`].map((nation): Action => ({ type: 'pact', step, nation })),
      );
    case 'launch':
      return [false, true].map((confirm) => ({ type: 'launch', confirm }));
    case 'operations':
      return ask.operations
        .filter(({ barred }) => !barred)
        .map(({ operation, aims }) => ({ type: 'operate', operation: operation.id, targets: rng.pick(aims) }));
    case 'bid':
      return range(Math.min(ask.capital, SAMPLES) + 1).map((amount) => ({ type: 'bid', amount }));
    case 'place':
      return range(ask.queue.length + 1).map((position) => ({ type: 'place', position }));
    case 'buy':
      return [{ type: 'buy', basket: [], donation: 0 }, ...some(() => randomPurchase(ask, rng))];
    case 'project':
      return ask.projects.map((project) => ({ type: 'project', project }));
    case 'table':
      return tableCandidates(ask.ask).map((move) => ({ type: 'table', move }));
    case 'request':
      return [{ type: 'refuse', reason: 'Not this time.' }];
    case 'console':
      return ask.tables.flatMap(({ pair, stage }): Action[] =>
        stage === 'paper' ? [{ type: 'enter-result', pair, won: null, reason: 'No deal.' }] : [],
      );
    case 'amend':
      return [];
  }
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

function errands(ask: DeskAsk, rng: Rng, reference: Reference): Action[] {
  const nation = rng.pick(ask.nations);
  const uses: BackingUse[] = [
    { backing: 'political', nation },
    { backing: 'media', nation, direction: rng.pick(['up', 'down'] as const) },
    { backing: 'business' },
    { backing: 'expert', venture: rng.pick([null, ...ask.ventures]) },
  ];
  return [
    ...ask.goods.events.map(
      (card): Action => ({
        type: 'play-card',
        card,
        targets: randomAim(get(reference.events, card).targets, ask, reference, rng),
      }),
    ),
    ...uses.map((use): Action => ({ type: 'play-backing', use })),
    { type: 'spend-support', on: rng.pick(['orders', ...AREAS] as const), amount: 1 },
    ...ask.choices.map(({ objective, options }): Action => ({ type: 'declare', objective, option: rng.pick(options) })),
    ...(ask.bets.length > 0 ? [{ type: 'bet', on: rng.pick(ask.bets) } as const] : []),
  ];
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

function councilMoves(ask: CouncilAsk, rng: Rng, reference: Reference): Action[] {
  const places = [null, ...ask.motions.map(({ id }) => id)];
  const templates = reference.resolutions.filter(({ targets }) => targets.length > 0);
  const moves = places.flatMap((from) =>
    places.flatMap((to): Action[] => {
      const cards = movableCards(ask, from, to);
      return cards > 0 ? [{ type: 'vote', from, to, cards }] : [];
    }),
  );
  if (templates.length === 0) return moves;
  const { id, targets } = rng.pick(templates);
  return [...moves, { type: 'propose', resolution: id, targets: randomAim(targets, ask, reference, rng) }];
}

/** Tries one random order for each unit, and keeps those that are legal together. */
function randomOrders(ask: OrdersAsk, rng: Rng, reference: Reference): Orders {
  let orders = noOrders();
  const attempt = <Kind extends keyof Orders>(kind: Kind, order: Orders[Kind][number]): void => {
    const more = { ...orders, [kind]: [...orders[kind], order] };
    if (!check(ask, { type: 'orders', orders: more }, reference)) orders = more;
  };
  if (rng.chance(STRIKE_CHANCE)) attempt('strikes', rng.pick(reference.regions).id);
  for (const unit of rng.shuffle([...ask.units])) {
    if (unit.region === null)
      attempt('rebuilds', { unit: unit.id, region: rng.pick(yardsOf(ask.nation, unit.kind, reference)) });
    else if (rng.chance(0.3)) attempt('power', { unit: unit.id, amount: 1 });
    else if (ask.military > 0) {
      const path = rng.pick([[], ...routesOf(ask, unit, reference).map((route) => route.path)]);
      const coast = neighboursOf(path.at(-1) ?? unit.region, 'land', reference);
      const ferry = { embark: rng.chance(0.5) ? [rng.pick(ask.units).id] : [], landing: rng.pick([null, ...coast]) };
      if (unit.kind !== 'army') attempt('moves', { unit: unit.id, path, ...ferry });
      if (path.length > 0) attempt('moves', moveOf(unit.id, path));
    }
  }
  if (ask.baseSites.length > 0) attempt('bases', rng.pick(ask.baseSites));
  if (ask.air.theaters.length > 0) attempt('air', { theater: rng.pick(ask.air.theaters), cards: 1 });
  for (const { region } of forcesAfter(ask, orders)) {
    if (region !== null && rng.chance(0.3))
      attempt('attacks', { region, enemy: rng.pick([GARRISON, ...ask.enemies]), air: rng.int(2) });
  }
  return orders;
}

function randomPurchase(ask: BuyAsk, rng: Rng): Action {
  const stalls = rng.shuffle(ask.stalls.filter(({ shares }) => shares.length > 0)).slice(0, 1 + rng.int(2));
  const basket = stalls.map(({ market, shares }) => ({ market, shares: [rng.int(shares.length)] }));
  return { type: 'buy', basket, donation: ask.takesDonations ? rng.int(2) : 0 };
}
