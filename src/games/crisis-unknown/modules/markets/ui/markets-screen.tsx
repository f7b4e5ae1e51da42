import { Gavel } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from '../../../../../client/kit/button.tsx';
import { Stepper } from '../../../../../client/kit/controls.tsx';
import { Prompt } from '../../../../../client/kit/prompt.tsx';
import { Confirm } from '../../../../../client/kit/sheet.tsx';
import { plural } from '../../../../../engine/words.ts';
import { Panel } from '../../../../../megagame/ui/panel.tsx';
import { phaseOf } from '../../../phases.ts';
import { figure, total } from '../../../public/numbers.ts';
import { isAtTables } from '../../../public/stages.ts';
import { ROLES } from '../../../roles.ts';
import { useFacts } from '../../../ui/parts/facts.tsx';
import { Figure } from '../../../ui/parts/figure.tsx';
import { type Open, useDecision, useSeat } from '../../../ui/parts/seat.tsx';
import { useIdleHint } from '../../../ui/parts/waiting.ts';
import { unspentAfter } from '../public/prices.ts';
import { BasketPanel, Treasury } from './basket.tsx';
import { MarketBoard } from './market-board.tsx';
import { PlaceChoice, Purchases, Queue } from './queue.tsx';
import { ShoppingScreen } from './shopping-screen.tsx';
import { type Basket, useBasket } from './use-basket.ts';

export function MarketsScreen(): ReactNode {
  const shopping = useDecision('shopping');
  return shopping ? <ShoppingScreen decision={shopping} /> : <Floor />;
}

function Floor(): ReactNode {
  const { board, say } = useFacts();
  const { team } = useSeat().view;
  const [bid, place, buy] = [useDecision('bid'), useDecision('place'), useDecision('buy')];
  const basket = useBasket();
  return (
    <>
      {bid && (
        <Prompt
          yours
          title="Bid for turn order"
          detail={say`You have ${bid.ask.capital} Capital.`}
          deadline={bid.deadline}
        />
      )}
      {place && (
        <Prompt
          yours
          title="Choose your place"
          detail={
            board.auction.waiting.length > 1
              ? 'Higher bidders can still step in ahead.'
              : 'You choose last, so it is yours.'
          }
          deadline={place.deadline}
        />
      )}
      {buy && basket && <Checkout decision={buy} basket={basket} />}
      {!bid && !place && !buy && <Watching shopping={basket !== undefined} />}
      <div className="mg-page cu-desk">
        <div>
          {bid && <BidForm decision={bid} />}
          {place ? <PlaceChoice decision={place} /> : <Queue />}
          {basket && <Treasury basket={basket} />}
          <MarketBoard buyer={team && board.corporations.includes(team.id) ? team.id : null} shopping={basket} />
        </div>
        <div>
          {basket && <BasketPanel basket={basket} />}
          <Purchases />
        </div>
      </div>
    </>
  );
}

function Watching({ shopping }: { shopping: boolean }): ReactNode {
  const { board, names } = useFacts();
  const { stage, waiting } = board.auction;
  const idleHint = useIdleHint();
  const isDone = useSeat().view.seat?.roles.some((role) => ROLES[role].decides.includes('buy'));
  const acting = names.team(waiting[0] ?? null);
  const title = {
    closed: phaseOf(board).inPlay ? 'The markets have closed for this round' : 'The markets open in Play',
    bidding: board.daily
      ? 'Sealed orders are carried out as Play ends'
      : isAtTables(board)
        ? 'The markets open after the tables'
        : `Waiting for ${plural(waiting.length, 'bid')}`,
    placing: `${acting} is choosing a place`,
    buying: `${acting} is buying`,
  }[stage];
  return <Prompt title={title} detail={shopping ? 'You can fill your basket while you wait.' : isDone && idleHint} />;
}

function BidForm({ decision }: { decision: Open<'bid'> }): ReactNode {
  const { say } = useFacts();
  const { sending, drafted, draft } = useSeat();
  const amount = Math.min(drafted<number>(decision.id) ?? 0, decision.ask.capital);
  const keep = (bid: number): void =>
    bid > 0 ? draft(decision.id, bid, { type: 'bid', amount: bid, unsent: true }) : draft(decision.id);
  return (
    <Panel title="Your sealed bid" icon={<Gavel size={18} />}>
      <p className="muted">
        Every bid is paid. The lowest bidder takes a place in the queue first, and the highest steps in last, wherever
        it likes.
      </p>
      <div className="mg-spread">
        <Stepper label="Bid" value={amount} min={0} max={decision.ask.capital} onChange={keep} />
        <Button tone="primary" disabled={sending} onClick={() => decision.act({ type: 'bid', amount })}>
          {amount > 0 ? say`Bid ${amount} Capital` : 'Bid nothing'}
        </Button>
      </div>
    </Panel>
  );
}

function Checkout({ decision, basket }: { decision: Open<'buy'>; basket: Basket }): ReactNode {
  const { board, names, say } = useFacts();
  const { sending } = useSeat();
  const [asking, setAsking] = useState(false);
  const { items, donation, cost, left, purchase } = basket;
  const problem = decision.refusal(purchase);
  const pay = (): unknown => decision.act(purchase);
  const regret = unspentAfter(board, decision.ask, purchase, say);
  const lines = [
    { label: say`Your Capital`, amount: decision.ask.capital },
    ...items.map(({ market, holder, price }) => ({
      label: `${names.market(market)}${holder ? `, from ${names.team(holder)}` : ''}`,
      amount: -total(price),
    })),
    ...(donation > 0 ? [{ label: 'For the crisis', amount: -donation }] : []),
  ];
  const detail = problem ?? (
    <Figure title="After this basket" lines={lines}>
      {say`${figure(left)} Capital`} left
    </Figure>
  );
  return (
    <Prompt yours title="Your turn to buy" detail={detail} deadline={decision.deadline}>
      <Button
        tone={cost > 0 ? 'primary' : undefined}
        disabled={sending || problem !== undefined}
        onClick={regret ? () => setAsking(true) : pay}
      >
        {cost > 0 ? `Pay ${cost}` : 'Buy nothing'}
      </Button>
      {asking && (
        <Confirm
          title={cost > 0 ? 'Buy no more?' : 'Buy nothing?'}
          verb="End my turn"
          onConfirm={pay}
          onClose={() => setAsking(false)}
        >
          {regret}
        </Confirm>
      )}
    </Prompt>
  );
}
