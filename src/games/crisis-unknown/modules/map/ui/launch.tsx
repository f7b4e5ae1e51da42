import { Radiation } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Confirm } from '../../../../../client/kit/sheet.tsx';
import { listed } from '../../../../../engine/words.ts';
import { Panel } from '../../../../../megagame/ui/panel.tsx';
import { SendButton } from '../../../../../megagame/ui/send-button.tsx';
import { useFacts } from '../../../ui/parts/facts.tsx';
import { type Open, useSeat } from '../../../ui/parts/seat.tsx';
import { toTop } from '../../../ui/parts/to-top.ts';
import { StrikeToll } from './strike.tsx';

interface LaunchProps {
  decision: Open<'launch'>;
  aside: ReactNode;
  /** What the keyholder should bear in mind. */
  children: ReactNode;
}

/** The second key to a nuclear strike, which a facilitator holds or else the nation's Representative. */
export function Launch({ decision, aside, children }: LaunchProps): ReactNode {
  const { names, say } = useFacts();
  const { view } = useSeat();
  const [asking, setAsking] = useState(false);
  const { nation, regions } = decision.ask;
  const aim = listed(regions.map(names.the.region));
  return (
    <Panel title={say`Nuclear order`} className="cu-launch" icon={<Radiation size={22} />} aside={aside}>
      <p ref={toTop} role="alert">
        {view.team?.id === nation
          ? say`Your Military Commander`
          : say`The Military Commander of ${names.the.team(nation)}`}{' '}
        {say`has ordered a nuclear strike on`} <b>{aim}</b>. {children}
      </p>
      {regions.map((region, index) => (
        <StrikeToll key={index} nation={nation} region={region} />
      ))}
      <div className="actions">
        <SendButton tone="danger" onClick={() => setAsking(true)}>
          Confirm the strike
        </SendButton>
        <SendButton tone="primary" onClick={() => decision.act({ type: 'launch', confirm: false })}>
          Stand down
        </SendButton>
      </div>
      {asking && (
        <Confirm
          title={`Launch at ${aim}?`}
          verb="Launch"
          onConfirm={() => decision.act({ type: 'launch', confirm: true })}
          onClose={() => setAsking(false)}
        >
          It lands when this pulse resolves, unless the {say`warhead is`} disarmed first. The whole world will know who
          fired.
        </Confirm>
      )}
    </Panel>
  );
}
