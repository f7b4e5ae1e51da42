import { count } from '../../../engine/lists.ts';
import { MOST_THREAT } from '../modules/crisis/public/response.ts';
import { cityOf, sharesIn } from './board.ts';
import type { Facts } from './conditions.ts';
import type { Account } from './events.ts';
import { get } from './lookup.ts';
import { inForce, RULES } from './numbers.ts';
import type { Market } from './reference.ts';
import { USUAL_OF_A_KIND } from './terms.ts';

export const MOST_BALANCE = 999;
const MOST_SHARES = 24;

/** A market's shares are written for the rulebook's cast, and follow the corporations that play. */
export function startingShares({ start }: Pick<Market, 'start'>, corporations: number): number {
  return Math.min(MOST_SHARES, Math.ceil((start.shares * corporations) / USUAL_OF_A_KIND));
}

/** The least and the most that a number in the ledger may become, from the value that it has. */
export function boundsOf({ board, reference }: Facts, account: Account, value: number): [min: number, max: number] {
  switch (account.type) {
    case 'standing':
      if (account.field !== 'stability') return [0, MOST_BALANCE];
      return [inForce(board, 'stabilityFloor', account.team), inForce(board, 'stabilityCeiling', account.team)];
    case 'budget':
      return [account.field === 'nextSupport' ? -MOST_BALANCE : 0, MOST_BALANCE];
    case 'influence':
      return [0, cityOf(board, account.city).ruined ? 0 : MOST_BALANCE];
    case 'shares':
      return [0, value + count(sharesIn(board, account.market), (holder) => holder === null)];
    case 'market-size':
      return [1, MOST_SHARES];
    case 'power': {
      const unit = board.map.units.find(({ id }) => id === account.unit);
      if (!unit?.region) return [0, 0];
      const commanded = board.nations.includes(unit.owner);
      return [0, commanded ? Math.max(value, inForce(board, 'mostPower', unit.owner)) : MOST_BALANCE];
    }
    case 'track':
      return [0, get(reference.storylines, account.storyline).stages.length - 1];
    case 'threat':
      return board.crisis ? [0, MOST_THREAT] : [-MOST_BALANCE, MOST_BALANCE];
    case 'rule':
      return [RULES[account.rule].min, RULES[account.rule].max];
    default:
      return [0, MOST_BALANCE];
  }
}
