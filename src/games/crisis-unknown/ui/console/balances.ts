import { BACKINGS } from '../../../partnerships/public/cards.ts';
import { type Board, cityOf, sharesIn, standingOf } from '../../public/board.ts';
import { sharesHeld } from '../../public/conditions.ts';
import { type Account, BUDGET_FIELDS, GOODS_FIELDS, STANDING_FIELDS } from '../../public/events.ts';
import { AREAS, FRONTS } from '../../public/terms.ts';
import type { TeamView } from '../../public/views.ts';

export interface Balance {
  account: Account;
  value: number;
}

/** Every number that the ledger keeps for a team. */
export function balancesOf(board: Board, { id: team, goods, nation }: TeamView): Balance[] {
  const held = [
    ...GOODS_FIELDS.map((field) => balance({ type: 'goods', team, field }, goods[field])),
    ...BACKINGS.map((backing) => balance({ type: 'backing', team, backing }, goods.backing[backing])),
  ];
  if (!nation) {
    const markets = Object.keys(board.markets);
    return [
      ...held,
      ...markets.map((market) => balance({ type: 'shares', team, market }, sharesHeld(board, team, market))),
    ];
  }
  return [
    ...STANDING_FIELDS.map((field) => balance({ type: 'standing', team, field }, standingOf(board, team)[field])),
    ...BUDGET_FIELDS.map((field) => balance({ type: 'budget', team, field }, nation[field])),
    ...held,
    ...AREAS.map((area) => balance({ type: 'operations', team, area }, nation.operations[area])),
    ...Object.entries(nation.power).map(([unit, power]) => balance({ type: 'power', unit }, power)),
    ...Object.keys(board.cities).map((city) => balance({ type: 'influence', team, city }, nation.influence[city])),
  ];
}

/** Those that belong to no one team. */
export function worldBalances(board: Board): Balance[] {
  const { crisis, tracks, ventures, markets, cities } = board;
  return [
    ...(crisis ? [balance({ type: 'threat' }, crisis.threat)] : []),
    ...(crisis ? FRONTS.map((front) => balance({ type: 'front', front }, crisis.fronts[front].progress)) : []),
    ...Object.entries(tracks).map(([storyline, stage]) => balance({ type: 'track', storyline }, stage)),
    ...ventures.map(({ nation, corporation, steps }) => balance({ type: 'venture', nation, corporation }, steps)),
    ...Object.keys(markets).map((market) => balance({ type: 'market-size', market }, sharesIn(board, market).length)),
    ...Object.keys(cities).map((city) => balance({ type: 'garrison', city }, cityOf(board, city).garrison)),
  ];
}

function balance(account: Account, value = 0): Balance {
  return { account, value };
}
