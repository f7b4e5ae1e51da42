import { PenLine } from 'lucide-react';
import type { ReactNode } from 'react';
import { OptionList, Stepper } from '../../../../../client/kit/controls.tsx';
import { sendKept } from '../../../../../client/kit/kept.ts';
import { TextArea } from '../../../../../megagame/ui/fields.tsx';
import { Notice, Panel } from '../../../../../megagame/ui/panel.tsx';
import { SendButton } from '../../../../../megagame/ui/send-button.tsx';
import { AREA_NAMES, AREAS, type Area } from '../../../public/terms.ts';
import { useFacts } from '../../../ui/parts/facts.tsx';
import { useKeptFor } from '../../../ui/parts/kept.ts';
import { type Open, useSeat } from '../../../ui/parts/seat.tsx';

/** An operation of the officer's own devising, for a facilitator to rule on. */
export function FreeText({ decision }: { decision: Open<'operations'> }): ReactNode {
  const { say } = useFacts();
  const { view } = useSeat();
  const { budget } = decision.ask;
  const [text, setText] = useKeptFor('game', 'plan', '');
  const funded = AREAS.find((each) => budget[each] > 0);
  const [area, setArea] = useKeptFor<Area>('round', 'plan’s area', funded ?? 'espionage');
  const [wished, setAmount] = useKeptFor('round', 'plan’s stake', 1);
  const amount = Math.min(wished, budget[area]);
  const action = { type: 'operate-text', text: text.trim(), area, amount } as const;
  const problem = decision.refusal(action);
  const send = (): unknown => sendKept(text, setText, () => decision.act(action));
  return (
    <Panel title="A plan of your own" icon={<PenLine size={18} />}>
      {view.team?.requests
        .filter(({ kind }) => kind === 'operation')
        .map(({ id, text: asked, owner }) => (
          <Notice key={id} tone="accent">
            “{asked}” is {owner ? `with ${owner}` : 'waiting for a facilitator'}.
          </Notice>
        ))}
      <TextArea label="What do you attempt?" rows={3} value={text} onChange={setText} />
      <div className="mg-spread">
        <select aria-label="Paid from" value={area} onChange={({ target }) => setArea(target.value as Area)}>
          <OptionList of={AREAS.map((each) => [each, say(AREA_NAMES[each])])} />
        </select>
        <Stepper label="Stake" value={amount} min={0} max={budget[area]} onChange={setAmount} />
      </div>
      <p className="muted">{problem ?? 'A facilitator rules on it. If it is refused, your stake comes back.'}</p>
      <SendButton tone="primary" disabled={problem !== undefined || action.text === ''} onClick={send}>
        Send to a facilitator
      </SendButton>
    </Panel>
  );
}
