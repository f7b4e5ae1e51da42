import { sum } from '../../../../../engine/lists.ts';
import { decisionId } from '../../../../../megagame/public/decision-id.ts';
import type { ActionOf } from '../../../public/actions.ts';
import { sharesIn } from '../../../public/board.ts';
import { get } from '../../../public/lookup.ts';
import { type Line, total } from '../../../public/numbers.ts';
import type { CorporationId, MarketId } from '../../../public/terms.ts';
import { ROLES, type Role } from '../../../roles.ts';
import { useFacts } from '../../../ui/parts/facts.tsx';
import { type Props, useSeat } from '../../../ui/parts/seat.tsx';
import { sharePrice } from '../public/prices.ts';
import type { Shopping } from './market-board.tsx';

interface Choice {
  market: MarketId;
  share: number;
}

interface BasketDraft {
  choices: Choice[];
  donation: number;
}

export interface Item extends Choice {
  holder: CorporationId | null;
  price: Line[];
}

export interface Basket extends Shopping {
  items: Item[];
  donation: number;
  donate(amount: number): void;
  cost: number;
  purchase: ActionOf<'buy'>;
}

/** Whether this viewer buys for their team, and has not yet had their turn in this round. */
export function isYetToBuy({ seat, public: { auction, daily } }: Props['view']): boolean {
  const buys = (role: Role): boolean => ROLES[role].decides.includes('buy') && !seat?.delegated?.includes(role);
  if (daily || !seat?.roles.some(buys) || auction.stage === 'closed') return false;
  return auction.stage !== 'buying' || auction.waiting.some((team) => team === seat.team);
}

/** A Markets Officer can fill the basket while waiting for their turn, and its prices follow the board. The server holds it. */
export function useBasket(): Basket | undefined {
  const { board, reference, say } = useFacts();
  const { view, drafted, draft } = useSeat();
  const { team } = view;
  if (!team || !isYetToBuy(view)) return undefined;

  const decision = decisionId(board, 'buy', team.id);
  const kept = drafted<BasketDraft>(decision);
  const donation = kept?.donation ?? 0;
  const items = (kept?.choices ?? []).flatMap(({ market, share }): Item[] => {
    const holder = sharesIn(board, market)[share];
    if (holder === undefined || holder === team.id) return [];
    return [
      {
        market,
        share,
        holder,
        price: sharePrice(board, get(reference.markets, market), team.id, say, holder !== null),
      },
    ];
  });
  const choices = items.map(({ market, share }) => ({ market, share }));
  const cost = sum(items.map(({ price }) => total(price))) + donation;
  const has = (market: MarketId, share: number): boolean =>
    choices.some((choice) => choice.market === market && choice.share === share);
  const keep = (contents: BasketDraft): void => {
    if (contents.choices.length === 0 && contents.donation === 0) draft(decision);
    else draft(decision, contents, { ...purchaseOf(contents), unsent: true });
  };
  return {
    items,
    donation,
    cost,
    left: team.goods.capital - cost,
    purchase: purchaseOf({ choices, donation }),
    has,
    donate: (amount) => keep({ choices, donation: amount }),
    toggle(market: MarketId, share: number): void {
      const others = choices.filter((choice) => choice.market !== market || choice.share !== share);
      keep({ choices: has(market, share) ? others : [...others, { market, share }], donation });
    },
  };
}

function purchaseOf({ choices, donation }: BasketDraft): ActionOf<'buy'> {
  const basket = [...new Set(choices.map(({ market }) => market))].map((market) => ({
    market,
    shares: choices.filter((choice) => choice.market === market).map(({ share }) => share),
  }));
  return { type: 'buy', basket, donation };
}
