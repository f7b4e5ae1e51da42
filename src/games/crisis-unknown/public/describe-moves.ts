import { sum } from '../../../engine/lists.ts';
import { listed, plural } from '../../../engine/words.ts';
import type { Orders } from '../modules/map/public/orders.ts';
import { describeSheet } from '../modules/planning/public/sheet.ts';
import type { Action } from './actions.ts';
import type { Names } from './names.ts';

/** A move of which no event tells at once, as what someone does. */
export function describeMove(move: Action, names: Names): string | undefined {
  switch (move.type) {
    case 'fill':
      return `writes the sheet: ${describeSheet(move.sheet, names)}`;
    case 'orders':
      return describeOrders(move.orders, names);
    case 'seal-orders':
      return `seals its orders. ${move.pulses.map((orders, index) => `In pulse ${index + 1} it ${describeOrders(orders, names)}`).join('. ')}`;
    case 'seal-shopping': {
      const { bid, list, donation } = move.order;
      const gift = donation > 0 ? names.say`, and ${donation} Capital for the crisis` : '';
      return names.say`seals a bid of ${bid} Capital, with a list of ${plural(list.length, 'share')}${gift}`;
    }
    case 'bid':
      return `bids ${move.amount > 0 ? names.say`${move.amount} Capital` : 'nothing'} for turn order`;
    case 'buy':
      return move.basket.length > 0
        ? undefined
        : `buys nothing${move.donation > 0 ? names.say`, and gives ${move.donation} Capital to the crisis` : ''}`;
    case 'pick':
      return move.pick ? `invites ${names.the.team(move.pick.partner)} to Partnerships` : undefined;
    case 'project':
      return `chooses to work on ${names.the.project(move.project)}`;
    default:
      return undefined;
  }
}

function describeOrders({ rebuilds, power, air, moves, bases, attacks }: Orders, { the, city, say }: Names): string {
  const points = sum(power.map(({ amount }) => amount));
  const parts = [
    rebuilds.length > 0 && `rebuilds ${plural(rebuilds.length, 'unit')}`,
    points > 0 && `adds ${points} power`,
    air.length > 0 && say`places air power`,
    moves.length > 0 && `moves ${plural(moves.length, 'unit')}`,
    ...bases.map((site) => `builds a base in ${city(site)}`),
    ...attacks.map(({ enemy, region }) => `attacks ${the.team(enemy)} in ${the.region(region)}`),
  ];
  return listed(parts.filter((part) => part !== false)) || 'has your forces hold their ground';
}
