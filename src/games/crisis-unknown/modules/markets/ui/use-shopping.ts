import { sum } from '../../../../../engine/lists.ts';
import type { MarketId } from '../../../public/terms.ts';
import { useSealed } from '../../../ui/parts/sealed.ts';
import type { Open } from '../../../ui/parts/seat.tsx';
import { type Find, goShopping, LONGEST_SHOPPING_LIST, lineFor, noShopping } from '../public/shopping-list.ts';
import type { ShoppingAsk, ShoppingOrder } from '../public/types.ts';
import type { Shopping } from './market-board.tsx';

export interface ShoppingEditor {
  order: ShoppingOrder;
  /** What each line would come to at today's prices, and the Capital that would then be left. */
  forecast: Find[];
  left: number;
  change(parts: Partial<ShoppingOrder>): void;
  onBoard: Shopping;
}

const UNLIMITED = Number.POSITIVE_INFINITY;

export function useShopping({ ask, act }: Open<'shopping'>): ShoppingEditor {
  const [kept, seal] = useSealed(ask.sealed ?? noShopping(), (order) => act({ type: 'seal-shopping', order }));
  const order = fitted(ask, kept);
  const { list } = order;
  const change = (parts: Partial<ShoppingOrder>): void => seal({ ...order, ...parts });
  const capital = ask.capital - order.bid - order.donation;
  const forecast = goShopping({ ...ask, capital }, order);
  // A line marks its share on the board even if it could not be paid for today.
  const marked = goShopping(
    { ...ask, capital: UNLIMITED },
    { ...order, list: list.map((line) => ({ ...line, limit: UNLIMITED })) },
  );
  const lineAt = (market: MarketId, share: number): number =>
    marked.findIndex((find) => !find.miss && find.market === market && find.share === share);
  const toggle = (market: MarketId, share: number): void => {
    const line = lineAt(market, share);
    const added = ask.stalls.flatMap((stall) => (stall.market === market ? lineFor(stall, share) : []));
    change({ list: line < 0 ? [...list, ...added].slice(0, LONGEST_SHOPPING_LIST) : list.toSpliced(line, 1) });
  };
  return {
    order,
    forecast,
    left: capital - sum(forecast.map((find) => (find.miss ? 0 : find.price))),
    change,
    onBoard: { has: (market, share) => lineAt(market, share) >= 0, left: UNLIMITED, toggle },
  };
}

/** The order as it would be carried out, if a trade or a card has since taken Capital or a rival's shares. */
function fitted({ capital, stalls }: ShoppingAsk, order: ShoppingOrder): ShoppingOrder {
  const bid = Math.min(order.bid, capital);
  const list = order.list.map((line) =>
    stalls.some(({ market, shares }) => market === line.market && shares.includes(line.from))
      ? line
      : { ...line, from: null },
  );
  return { ...order, bid, list, donation: Math.min(order.donation, capital - bid) };
}
