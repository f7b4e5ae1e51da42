import { type ReactNode, useState } from 'react';
import { Button } from '../../../../client/kit/button.tsx';
import { Prompt } from '../../../../client/kit/prompt.tsx';
import { Confirm } from '../../../../client/kit/sheet.tsx';
import { listed } from '../../../../engine/words.ts';
import { inForce } from '../../public/numbers.ts';
import { ordersCost } from '../../public/orders.ts';
import { LastCall } from '../parts/draft.ts';
import { Figure } from '../parts/figure.tsx';
import { useHall } from '../parts/hall.tsx';
import { useLull } from '../parts/lull.ts';
import { useDecision, useSeat } from '../parts/seat.tsx';
import { militaryLeft, problemWith } from './draft.ts';
import { linesOf } from './order-words.ts';
import { useWarRoom } from './war-room.ts';

export function OrdersPrompt(): ReactNode {
  const { board, reference, names } = useHall();
  const { sending } = useSeat();
  const { plan, command } = useWarRoom();
  const decision = useDecision('orders');
  const lull = useLull();
  const [asking, setAsking] = useState(false);
  const { pulse, waiting } = board.map;
  const title = `Pulse ${pulse} of ${inForce(board, 'pulses')}`;
  const secondKey = board.facilitated ? 'a facilitator' : 'your UNSC Representative';
  if (!decision || !command) {
    if (board.phase !== 'play') return null;
    if (pulse === 0) return <Prompt title="This round’s orders have been carried out" detail={lull} />;
    if (plan?.orders.strikes.length && waiting.includes(plan.nation)) {
      return <Prompt title={title} detail={`The nuclear strike waits for ${secondKey} to confirm it.`} />;
    }
    const sealed = plan && !waiting.includes(plan.nation) ? 'Your orders are sealed. ' : '';
    const late = waiting.length > 3 ? `${waiting.length} commanders` : listed(waiting.map(names.the.team));
    return <Prompt title={title} detail={`${sealed}${late ? `Waiting for ${late}.` : 'About to be carried out.'}`} />;
  }
  const { ask, orders } = command;
  const send = (): unknown => decision.act({ type: 'orders', orders });
  const blank = linesOf(orders, names).length === 0;
  const legal = !problemWith(command, orders);
  const grave = orders.strikes.length > 0;
  const spending = ordersCost(ask, orders, reference).map(({ label, amount }) => ({ label, amount: -amount }));
  const left = (
    <Figure title="Military for this round" lines={[{ label: 'Not yet spent', amount: ask.military }, ...spending]}>
      {militaryLeft(command)} Military left
    </Figure>
  );
  return (
    <>
      <Prompt yours title={title} detail={left} deadline={decision.deadline}>
        <Button
          tone={blank ? undefined : 'primary'}
          disabled={sending || !legal}
          onClick={grave ? () => setAsking(true) : send}
        >
          {blank ? 'Stand fast' : 'Send orders'}
        </Button>
      </Prompt>
      {decision.deadline && legal && !blank && !grave && <LastCall deadline={decision.deadline} onCall={send} />}
      {asking && (
        <Confirm title="Send a nuclear order?" verb="Send it" onConfirm={send} onClose={() => setAsking(false)}>
          These orders include a nuclear strike on {listed(orders.strikes.map(names.the.region))}. It is launched if{' '}
          {secondKey} confirms it, and you cannot call it back.
        </Confirm>
      )}
    </>
  );
}
