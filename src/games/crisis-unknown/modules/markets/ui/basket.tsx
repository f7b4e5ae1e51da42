import { ShoppingBasket, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../../../../../client/kit/button.tsx';
import { Sum } from '../../../../../client/kit/explain.tsx';
import { Notice, Panel } from '../../../../../megagame/ui/panel.tsx';
import { labelOf } from '../../../public/causes.ts';
import { figure, inForce, total } from '../../../public/numbers.ts';
import { Amount } from '../../../ui/parts/amount.tsx';
import { useFacts } from '../../../ui/parts/facts.tsx';
import { useSeat } from '../../../ui/parts/seat.tsx';
import type { Basket } from './use-basket.ts';

export function BasketPanel({ basket }: { basket: Basket }): ReactNode {
  const { names, reference, say } = useFacts();
  const { items, donation, cost, left } = basket;
  return (
    <Panel title="Your basket" icon={<ShoppingBasket size={18} />}>
      {items.length === 0 && <p className="muted">Tap an empty share to buy it, or a rival’s to take it over.</p>}
      <ul className="plain-list cu-ruled cu-items hidden-if-empty">
        {items.map(({ market, share, holder, price }) => (
          <li key={`${market} ${share}`}>
            <span>
              {names.market(market)}
              {holder && `, from ${names.team(holder)}`}
              <small className="muted cu-under">
                {price.map((line) => `${labelOf(line, names)}: ${figure(line.amount)}`).join(' · ')}
              </small>
            </span>
            <b>{total(price)}</b>
            <IconButton
              label={`Put back share ${share + 1} of ${names.the.market(market)}`}
              onClick={() => basket.toggle(market, share)}
            >
              <X size={18} />
            </IconButton>
          </li>
        ))}
      </ul>
      <Sum
        terms={[
          { label: say`Your Capital`, value: left + cost },
          { label: 'Shares', value: figure(donation - cost) },
          ...(donation > 0 ? [{ label: 'For the crisis', value: figure(-donation) }] : []),
          { label: 'Left', value: <b>{figure(left)}</b> },
        ]}
      />
      {left < 0 && (
        <Notice tone="danger">
          You can no longer afford all of this. Put something back, or if time runs out you get as much of it as you can
          pay for.
        </Notice>
      )}
      {left >= 0 && cost > 0 && reference.clocks.purchase > 0 && (
        <p className="muted">If your turn runs out, this is bought for you.</p>
      )}
    </Panel>
  );
}

/** What else Capital can do, above the markets so that it is seen before it is spent. */
export function Treasury({
  basket: { donation, donate, left },
}: {
  basket: Pick<Basket, 'donation' | 'donate' | 'left'>;
}): ReactNode {
  const { board, say } = useFacts();
  const carried = inForce(board, 'capitalCarried', useSeat().view.team?.id);
  const front = board.crisis?.fronts.markets;
  return (
    <>
      {front && (
        <div className="cu-paper cu-appeal">
          <Amount
            label="For the crisis"
            note={say`${front.title}: ${front.progress} of ${front.need} Capital raised`}
            value={donation}
            max={donation + Math.max(0, left)}
            onChange={donate}
          />
        </div>
      )}
      <p className="muted">
        {board.round < board.rounds
          ? say`At most ${carried} Capital carries into the next round.`
          : 'This is the last round of buying.'}
      </p>
    </>
  );
}
