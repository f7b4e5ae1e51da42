import { Radiation } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from '../../../../client/kit/button.tsx';
import { Countdown } from '../../../../client/kit/countdown.tsx';
import { Confirm } from '../../../../client/kit/sheet.tsx';
import { listed } from '../../../../engine/words.ts';
import { StrikeToll } from '../map/strike.tsx';
import { useHall } from '../parts/hall.tsx';
import { Panel } from '../parts/panel.tsx';
import { useDecision, useSeat } from '../parts/seat.tsx';
import { toTop } from '../parts/to-top.ts';

/** The second key to a nuclear strike. */
export function Launch(): ReactNode {
  const { names } = useHall();
  const { sending } = useSeat();
  const decision = useDecision('launch');
  const [asking, setAsking] = useState(false);
  if (!decision) return null;
  const { nation, regions } = decision.ask;
  const aim = listed(regions.map(names.the.region));
  return (
    <Panel
      title="Nuclear order"
      className="cu-launch"
      icon={<Radiation size={22} />}
      aside={decision.deadline && <Countdown deadline={decision.deadline} />}
    >
      <p ref={toTop} role="alert">
        Your Military Commander has ordered a nuclear strike on <b>{aim}</b>. It is cancelled unless you confirm it.
      </p>
      {regions.map((region, index) => (
        <StrikeToll key={index} nation={nation} region={region} />
      ))}
      <div className="actions">
        <Button tone="danger" disabled={sending} onClick={() => setAsking(true)}>
          Confirm the strike
        </Button>
        <Button tone="primary" disabled={sending} onClick={() => decision.act({ type: 'launch', confirm: false })}>
          Stand down
        </Button>
      </div>
      {asking && (
        <Confirm
          title={`Launch at ${aim}?`}
          verb="Launch"
          onConfirm={() => decision.act({ type: 'launch', confirm: true })}
          onClose={() => setAsking(false)}
        >
          Nothing can call it back, and the whole world will know who fired.
        </Confirm>
      )}
    </Panel>
  );
}
