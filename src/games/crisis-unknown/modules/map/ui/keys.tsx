import { Radiation } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Confirm } from '../../../../../client/kit/sheet.tsx';
import { Panel, Tag } from '../../../../../megagame/ui/panel.tsx';
import { SendButton } from '../../../../../megagame/ui/send-button.tsx';
import type { RegionId } from '../../../public/terms.ts';
import { useFacts } from '../../../ui/parts/facts.tsx';
import { type Open, useDecision } from '../../../ui/parts/seat.tsx';
import { StrikeToll } from './strike.tsx';

/** Over days, the second key to each warhead that is ready, which the Representative leaves in advance. */
export function Keys(): ReactNode {
  const decision = useDecision('key');
  return decision?.ask.targets.map((region) => <Key key={region} decision={decision} region={region} />);
}

function Key({ decision: { ask, act }, region }: { decision: Open<'key'>; region: RegionId }): ReactNode {
  const { say } = useFacts();
  const target = useFacts().names.the.region(region);
  const [asking, setAsking] = useState(false);
  const isTurned = ask.turned.includes(region);
  const turn = (turned: boolean): unknown => act({ type: 'turn-key', region, turned });
  const status = <Tag tone={isTurned ? 'danger' : undefined}>{isTurned ? 'Turned' : 'Not turned'}</Tag>;
  return (
    <Panel title={say`Nuclear key`} className="cu-launch" icon={<Radiation size={22} />} aside={status}>
      <p>
        A strike on <b>{target}</b> {ask.ordered.includes(region) ? 'has been ordered' : 'has not been ordered so far'}.
        It is launched only if it is ordered and this key is turned when Play ends.
      </p>
      <div className="actions">
        <SendButton tone={isTurned ? 'primary' : 'danger'} onClick={() => (isTurned ? turn(false) : setAsking(true))}>
          {isTurned ? 'Take the key back' : 'Turn the key'}
        </SendButton>
      </div>
      {asking && (
        <Confirm
          title={`Allow a strike on ${target}?`}
          verb="Turn it"
          onConfirm={() => turn(true)}
          onClose={() => setAsking(false)}
        >
          <StrikeToll nation={ask.nation} region={region} />
        </Confirm>
      )}
    </Panel>
  );
}
