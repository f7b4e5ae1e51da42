import { Lock, ScrollText } from 'lucide-react';
import type { ReactNode } from 'react';
import { Segmented } from '../../../../../client/kit/controls.tsx';
import { Prompt } from '../../../../../client/kit/prompt.tsx';
import { range } from '../../../../../engine/lists.ts';
import { Bullets, Notice, Panel } from '../../../../../megagame/ui/panel.tsx';
import { phaseOf } from '../../../phases.ts';
import { callSign } from '../../../public/ledger.ts';
import { narrate } from '../../../public/modules.ts';
import { useFacts } from '../../../ui/parts/facts.tsx';
import { useDecision, useSeat } from '../../../ui/parts/seat.tsx';
import { isBlank } from '../public/orders.ts';
import { militaryLeft } from './draft.ts';
import { linesOf } from './order-words.ts';
import { useMapScreen } from './screen-state.ts';
import { useChosenPulse } from './use-sealed-orders.ts';

/** Over days, with the choice of the pulse to write. */
export function SealedPrompt(): ReactNode {
  const { board, say } = useFacts();
  const { command } = useMapScreen();
  const decision = useDecision('sealed-orders');
  const [, choose] = useChosenPulse();
  if (!phaseOf(board).inPlay) return null;
  if (!decision || !command) return <Prompt title="Sealed orders are carried out as Play ends" />;
  const { pulses, sealed } = decision.ask;
  const isEmpty = (sealed ?? []).every(isBlank);
  const choices = range(pulses).map((index) => ({ value: index + 1, label: `Pulse ${index + 1}` }));
  return (
    <Prompt
      yours={isEmpty}
      title={isEmpty ? 'Give your orders' : 'Sealed till Play ends'}
      detail={say`${militaryLeft(command)} Military left`}
    >
      {pulses > 1 && <Segmented label="Orders for" value={command.ask.pulse} choices={choices} onChange={choose} />}
    </Prompt>
  );
}

/** What a nation has sealed, but for the pulse that its commander has open. */
export function SealedOrders(): ReactNode {
  const { board, names, say } = useFacts();
  const { command } = useMapScreen();
  const { sealed = [], keys = [] } = useSeat().view.team?.nation ?? {};
  if (!board.daily || (!command && sealed.length === 0)) return null;
  const unkeyed = sealed.flatMap(({ strikes }) => strikes).filter((region) => !keys.includes(region));
  return (
    <Panel title="When Play ends" icon={<Lock size={18} />}>
      <p className="muted">
        Every pulse is then carried out in turn. An order that has become impossible is dropped and costs nothing.
        {command && ' Each is sealed as you give it, and you can change it until then.'}
      </p>
      {sealed.map(
        (orders, index) =>
          index + 1 !== command?.ask.pulse && (
            <div key={index}>
              <h3 className="eyebrow">Pulse {index + 1}</h3>
              <Bullets
                items={
                  isBlank(orders) ? ['Your forces hold their ground'] : linesOf(orders, names).map(({ text }) => text)
                }
              />
            </div>
          ),
      )}
      {unkeyed.map((region) => (
        <Notice key={region} tone="warn">
          The strike on {names.the.region(region)} is cancelled unless your {say`UNSC Representative`} turns its key.
        </Notice>
      ))}
    </Panel>
  );
}

/** What came of a nation's last sealed orders. */
export function LastOrders(): ReactNode {
  const { board, events, reference } = useFacts();
  const own = useSeat().view.team?.id;
  const round = board.daily && events.findLast(({ type }) => type === 'pulse')?.round;
  if (!round) return null;
  const lines = events.flatMap((event) => {
    if (
      event.type === 'ledger' &&
      event.round === round &&
      event.account.type === 'power' &&
      event.cause.id === 'orders'
    ) {
      const { unit } = event.account;
      return unit.startsWith(`${own}:`) ? `${callSign(unit)} rises to ${event.after} power.` : [];
    }
    const isUnit = (event.type === 'moved' || event.type === 'raised') && event.owner === own;
    const isOrder =
      (event.type === 'base' || event.type === 'order-dropped' || event.type === 'launch') && event.nation === own;
    return (event.round === round && (isUnit || isOrder) && narrate(event, { reference })) || [];
  });
  if (lines.length === 0) return null;
  return (
    <Panel title={`Your orders of round ${round}`} icon={<ScrollText size={18} />}>
      <Bullets items={[...new Set(lines)]} />
    </Panel>
  );
}
