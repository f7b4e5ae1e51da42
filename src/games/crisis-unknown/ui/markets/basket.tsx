import { ShoppingBasket, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../../../../client/kit/button.tsx';
import { Sum } from '../../../../client/kit/explain.tsx';
import { inForce, total } from '../../public/numbers.ts';
import { Amount } from '../parts/amount.tsx';
import { figure } from '../parts/figure.tsx';
import { useHall } from '../parts/hall.tsx';
import { Notice, Panel } from '../parts/panel.tsx';
import { useSeat } from '../parts/seat.tsx';
import type { Basket } from './use-basket.ts';

export function BasketPanel({ basket }: { basket: Basket }): ReactNode {
  const { board, names } = useHall();
  const carried = inForce(board, 'capitalCarried', useSeat().view.team?.id);
  const { items, donation, cost, left } = basket;
  return (
    <Panel title="Your basket" icon={<ShoppingBasket size={18} />}>
      {items.length === 0 && <p className="muted">Tap an empty share to buy it, or a rival’s to take it over.</p>}
      <ul className="plain-list cu-ruled cu-items">
        {items.map(({ market, share, holder, price }) => (
          <li key={`${market} ${share}`}>
            <span>
              {names.market(market)}
              {holder && `, from ${names.team(holder)}`}
              <small className="muted cu-under">
                {price.map(({ label, amount }) => `${label}: ${figure(amount)}`).join(' · ')}
              </small>
            </span>
            <b>{total(price)}</b>
            <IconButton
              label={`Put back share ${share + 1} of ${names.market(market)}`}
              onClick={() => basket.toggle(market, share)}
            >
              <X size={18} />
            </IconButton>
          </li>
        ))}
      </ul>
      {board.crisis && (
        <Amount
          label="For the crisis"
          note={board.crisis.fronts.markets.title}
          value={donation}
          max={donation + Math.max(0, left)}
          onChange={basket.donate}
        />
      )}
      <Sum
        terms={[
          { label: 'Your Capital', value: left + cost },
          { label: 'This basket', value: figure(-cost) },
          { label: 'Left', value: <b>{figure(left)}</b> },
        ]}
      />
      {left < 0 && <Notice tone="danger">You can no longer afford all of this. Put something back.</Notice>}
      {left > carried && <Notice tone="warn">Only {carried} Capital carries into the next round.</Notice>}
    </Panel>
  );
}
