import { Target } from 'lucide-react';
import type { ReactNode } from 'react';
import { Prompt } from '../../../../../client/kit/prompt.tsx';
import { percent } from '../../../../../engine/words.ts';
import { Bullets, Panel, Tag } from '../../../../../megagame/ui/panel.tsx';
import { hasBegun } from '../../../phases.ts';
import { ROLES } from '../../../roles.ts';
import { useFacts } from '../../../ui/parts/facts.tsx';
import { Meter } from '../../../ui/parts/figure.tsx';
import { useDecision, useSeat } from '../../../ui/parts/seat.tsx';
import { AIMS, completionOfAim, describeAim, shareOfAims } from '../public/aims.ts';
import { paperName } from '../public/papers.ts';
import type { AimView } from '../public/types.ts';
import { useNewsdesk } from './use-newsdesk.ts';

const ADVICE = [
  'You hold nothing to trade but what you know. A leak that you have not printed is worth an interview.',
  'A team that has denied one exposé has the most to lose by the next.',
  'Tips may be lies, and so may your own stories. Only an exposé is marked as verified.',
];

export function ReporterBrief(): ReactNode {
  const { board, reference } = useFacts();
  const unready = useDecision('ready') !== undefined;
  return (
    <>
      {!hasBegun(board) && (
        <Prompt
          title={unready ? 'Read your brief' : 'The first round starts soon'}
          detail={unready ? 'Press Ready when you have.' : 'It stays on the Brief tab.'}
          yours={unready}
        />
      )}
      <div className="mg-page">
        <OwnPaper />
        <div className="mg-columns">
          <Panel title="Advice">
            <Bullets items={ADVICE} />
          </Panel>
          <Panel title="The situation">
            <p className="cu-prose">{reference.introduction}</p>
          </Panel>
        </div>
      </div>
    </>
  );
}

/** A reporter's paper, duty and objectives. */
export function OwnPaper(): ReactNode {
  const { say } = useFacts();
  const { paper, aims } = useNewsdesk();
  const roles = useSeat().view.seat?.roles ?? [];
  return (
    <>
      <div className="cu-press-masthead">
        <h2>{paperName(paper)}</h2>
        <p>{roles.map((role) => say(ROLES[role].duty)).join(' ')}</p>
      </div>
      <Aims title="Objectives" aims={aims} />
    </>
  );
}

export function Aims({ title, aims }: { title: string; aims: readonly AimView[] }): ReactNode {
  const { names } = useFacts();
  return (
    <Panel title={title} icon={<Target size={18} />} aside={aims.length > 0 && <b>{percent(shareOfAims(aims))}</b>}>
      {aims.length === 0 && <p className="muted">Sealed until the facilitator opens them.</p>}
      <ul className="plain-list mg-rows">
        {aims.map((aim, index) => (
          <li key={aim.kind} className="one-column cu-press-aim">
            <p className="mg-spread">
              <strong>{AIMS[aim.kind].title}</strong>
              {index === 0 ? <Tag tone="warn">Public</Tag> : <Tag>Secret</Tag>}
            </p>
            <p className="mg-spread muted">
              {describeAim(aim, names)}
              <b>
                {aim.value}/{aim.target}
              </b>
            </p>
            <Meter
              label="Done"
              value={aim.value}
              max={aim.target}
              tone={completionOfAim(aim) === 1 ? 'good' : 'accent'}
            />
          </li>
        ))}
      </ul>
    </Panel>
  );
}
