import { ShoppingBasket, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../../../../client/kit/button.tsx';
import { Stepper } from '../../../../client/kit/controls.tsx';
import { Sum } from '../../../../client/kit/explain.tsx';
import { inForce, total } from '../../public/numbers.ts';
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
        <div className="cu-spread">
          <p>
            <b>For the crisis</b>
            <span className="muted cu-under">{board.crisis.fronts.markets.title}</span>
          </p>
          <Stepper
            label="Capital for the crisis"
            value={donation}
            min={0}
            max={donation + Math.max(0, left)}
            onChange={(amount) => basket.donate(Math.round(amount))}
          />
        </div>
      )}
      <Sum
        terms={[
          { label: 'Your Capital', value: left + cost },
          { label: 'This basket', value: figure(-cost) },
        ]}
        total={figure(left)}
      />
      {left < 0 && <Notice tone="danger">You can no longer afford all of this. Put something back.</Notice>}
      {left > carried && <Notice tone="warn">Only {carried} Capital carries into the next round.</Notice>}
    </Panel>
  );
}
