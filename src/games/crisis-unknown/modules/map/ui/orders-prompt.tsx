import { type ReactNode, useState } from 'react';
import { Button } from '../../../../../client/kit/button.tsx';
import { Prompt } from '../../../../../client/kit/prompt.tsx';
import { Confirm } from '../../../../../client/kit/sheet.tsx';
import { listed } from '../../../../../engine/words.ts';
import { phaseOf } from '../../../phases.ts';
import { inForce } from '../../../public/numbers.ts';
import { isAtTables } from '../../../public/stages.ts';
import { useFacts } from '../../../ui/parts/facts.tsx';
import { Figure } from '../../../ui/parts/figure.tsx';
import { useDecision, useSeat } from '../../../ui/parts/seat.tsx';
import { useIdleHint } from '../../../ui/parts/waiting.ts';
import { fightersIn } from '../public/combat.ts';
import { holdsBothKeys } from '../public/keys.ts';
import { isBlank, ordersCost } from '../public/orders.ts';
import { couldAct, militaryLeft, problemWith } from './draft.ts';
import { useFate } from './fate.ts';
import { useMapScreen } from './screen-state.ts';

export function OrdersPrompt(): ReactNode {
  const { board, reference, names, say } = useFacts();
  const { sending } = useSeat();
  const { plan, command } = useMapScreen();
  const decision = useDecision('orders');
  const idleHint = useIdleHint();
  const fate = useFate();
  // The decision that was asked about, so that the question does not outlast its pulse.
  const [asked, setAsked] = useState<string>();
  const { pulse, waiting } = board.map;
  const title = `Pulse ${pulse} of ${inForce(board, 'pulses')}`;
  const secondKey = board.facilitated ? 'a facilitator' : say`your UNSC Representative`;
  if (!decision || !command) {
    if (!phaseOf(board).inPlay) return null;
    if (isAtTables(board)) {
      const detail = command && say`You can draft your orders now. ${militaryLeft(command)} Military left.`;
      return <Prompt title="The map opens after the tables" detail={detail} />;
    }
    if (pulse === 0) return <Prompt title="This round’s orders have been carried out" detail={idleHint} />;
    if (plan?.orders.strikes.length && waiting.includes(plan.nation)) {
      return <Prompt title={title} detail={say`The nuclear strike waits for ${secondKey} to confirm it.`} />;
    }
    const sealed = plan && !waiting.includes(plan.nation) ? 'Your orders are sealed. ' : '';
    const late = waiting.length > 3 ? say`${waiting.length} commanders` : listed(waiting.map(names.the.team));
    return <Prompt title={title} detail={`${sealed}${late ? `Waiting for ${late}.` : 'About to be carried out.'}`} />;
  }
  const { ask, orders } = command;
  const send = (): unknown => decision.act({ type: 'orders', orders });
  const blank = isBlank(orders);
  const legal = !problemWith(command, orders);
  const grave = orders.strikes.length > 0;
  const idle = blank && couldAct(command, (region, enemies) => fightersIn(board, region, enemies).length > 0);
  const answers = { onConfirm: send, onClose: () => setAsked(undefined) };
  const spending = ordersCost(ask, orders, reference).map((line) => ({ ...line, amount: -line.amount }));
  const left = (
    <Figure
      title={say`Military for this round`}
      lines={[{ label: 'Not yet spent', amount: ask.military }, ...spending]}
    >
      {say`${militaryLeft(command)} Military`} left
    </Figure>
  );
  return (
    <>
      <Prompt
        yours
        title={title}
        detail={
          <>
            {left} {fate && <em>{fate.brief}</em>}
          </>
        }
        deadline={decision.deadline}
      >
        <Button
          tone={blank ? undefined : 'primary'}
          disabled={sending || !legal}
          onClick={grave || idle ? () => setAsked(decision.id) : send}
        >
          {blank ? 'Stand fast' : 'Send orders'}
        </Button>
      </Prompt>
      {asked === decision.id && idle && (
        <Confirm title="Give no orders?" verb="Hold our ground" {...answers}>
          {ask.military > 0 ? say`You have ${ask.military} Military to spend` : 'You could attack where you stand'}, and
          no unit has an order. Your forces will only defend in this pulse.
        </Confirm>
      )}
      {asked === decision.id && grave && (
        <Confirm title={say`Send a nuclear order?`} verb="Send it" {...answers}>
          {say`These orders include a nuclear strike on`} {listed(orders.strikes.map(names.the.region))}.{' '}
          {holdsBothKeys(board, ask.nation)
            ? 'Nobody else will be asked'
            : `It is launched if ${secondKey} confirms it`}
          , unless the {say`warhead is`} stood down before the pulse resolves.
        </Confirm>
      )}
    </>
  );
}
