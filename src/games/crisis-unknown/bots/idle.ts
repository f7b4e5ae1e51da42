import type { Bot } from '../../../engine/bot.ts';
import { at } from '../../../engine/lists.ts';
import { noOrders } from '../modules/map/public/orders.ts';
import type { Action } from '../public/actions.ts';
import { candidates } from '../public/candidates.ts';
import type { CrisisUnknownPublic } from '../public/types.ts';

/** A team that never turned up: it lets every optional decision pass, and does the least that a required one allows. */
export const idleBot: Bot<CrisisUnknownPublic> = {
  labOnly: true,
  choose({ ask, optional, reference }, rng): Action | undefined {
    if (optional) return undefined;
    switch (ask.type) {
      case 'orders':
        return { type: 'orders', orders: noOrders() };
      case 'launch':
        return { type: 'launch', confirm: false };
      case 'bid':
        return { type: 'bid', amount: 0 };
      case 'buy':
        return { type: 'buy', basket: [], donation: 0 };
      default:
        return at(candidates(ask, rng, reference), 0);
    }
  },
};
