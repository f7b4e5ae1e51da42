import { History, Inbox } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../../../client/kit/button.tsx';
import { useKept } from '../../../../client/kit/kept.ts';
import { Panel, Tag } from '../../../../megagame/ui/panel.tsx';
import { Waited } from '../../../../megagame/ui/waited.tsx';
import { AREA_NAMES } from '../../public/terms.ts';
import { type ConsoleProps, Each } from '../parts/module.tsx';
import { type Open, useDecisions, useSeat } from '../parts/seat.tsx';
import { TeamBadge } from '../parts/team.tsx';
import { AnswerSheet, type OpenedRequest, PastRuling, REQUEST_NAMES, usePastRulings } from './answer-sheet.tsx';

/** All that waits for a facilitator, oldest first, with nuclear orders above the rest. */
export function Queue({ modules }: ConsoleProps): ReactNode {
  const requests = useDecisions('request');
  const isUrgent = useSeat().decisions.some(({ ask }) => modules.some(({ urgent }) => urgent?.decision === ask.type));
  const past = usePastRulings();
  const [opened, setOpened] = useKept<OpenedRequest | undefined>('hearing', undefined);
  return (
    <div className="mg-columns">
      <div className="mg-stack">
        <Each of={modules.map(({ urgent }) => urgent?.Cards)} />
        {requests.map((request) => (
          <RequestCard
            key={request.id}
            decision={request}
            onHear={() => setOpened({ decision: request.id, request: request.ask.request })}
          />
        ))}
        {!isUrgent && requests.length === 0 && (
          <Panel title="Nothing is waiting" icon={<Inbox size={18} />}>
            <p className="muted">
              Free-text operations and resolutions, nuclear orders and calls for help arrive here.
            </p>
          </Panel>
        )}
      </div>
      <Panel title="Past rulings" icon={<History size={18} />}>
        {past.length === 0 && <p className="muted">There are none yet.</p>}
        <ul className="plain-list mg-rows">
          {past.map((ruling) => (
            <PastRuling key={ruling.request.id} ruling={ruling} />
          ))}
        </ul>
      </Panel>
      {opened && <AnswerSheet opened={opened} onClose={() => setOpened(undefined)} />}
    </div>
  );
}

function RequestCard({ decision, onHear }: { decision: Open<'request'>; onHear(): void }): ReactNode {
  const { name, facilitatorName } = useSeat();
  const { kind, team, seat, title, text, stake, owner } = decision.ask.request;
  const hear = async (): Promise<void> => {
    if (owner === facilitatorName || (await decision.act({ type: 'claim', owner: facilitatorName }))) onHear();
  };
  return (
    <Panel title={REQUEST_NAMES[kind]} aside={<Waited since={decision.since} />} className="mg-request">
      <p className="mg-wrap">
        <TeamBadge team={team} />{' '}
        <bdi className="muted" translate="no">
          {name(seat)}
        </bdi>
        {stake && (
          <Tag>
            Stakes {stake.amount} {AREA_NAMES[stake.area]}
          </Tag>
        )}
      </p>
      <blockquote>
        {kind === 'resolution' && <b>{title}. </b>}
        {text}
      </blockquote>
      <div className="mg-spread">
        {owner ? <Tag tone="accent">With {owner}</Tag> : <Tag tone="warn">Nobody has it</Tag>}
        <div className="actions">
          {owner === facilitatorName && (
            <Button onClick={() => decision.act({ type: 'claim', owner: null })}>Put it back</Button>
          )}
          <Button tone={owner && owner !== facilitatorName ? undefined : 'primary'} onClick={hear}>
            {owner && owner !== facilitatorName ? 'Take it over' : 'Rule on it'}
          </Button>
        </div>
      </div>
    </Panel>
  );
}
