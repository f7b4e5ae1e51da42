import { Inbox } from 'lucide-react';
import type { ComponentType, ReactNode } from 'react';
import { Button } from '../../client/kit/button.tsx';
import { minutesAndSeconds, useNow } from '../../client/kit/countdown.tsx';
import { useKept } from '../../client/kit/kept.ts';
import type { HallRequest } from '../public/requests.ts';
import { Panel, Tag } from './panel.tsx';
import { useOpenDecisions, useTable } from './table-context.tsx';

/** A request whose form is open. It outlasts its decision, so that the form can say what became of it. */
export interface AnswerProps<Request> {
  decision: string;
  request: Request;
  onClose(): void;
}

interface RequestQueueProps<Request> {
  /** What arrives here. It is said while nothing has, unless it is left out. */
  hint: string | undefined;
  title(request: Request): string;
  /** Who asks, and what. */
  Summary: ComponentType<{ request: Request }>;
  /** An `AnswerSheet` with the game's form in it. */
  Answer: ComponentType<AnswerProps<Request>>;
}

/** The requests that wait for a facilitator, oldest first. One is taken on before it is ruled on. */
export function RequestQueue<Request extends HallRequest>({
  hint,
  title,
  Summary,
  Answer,
}: RequestQueueProps<Request>): ReactNode {
  const { facilitatorName } = useTable();
  const decisions = useOpenDecisions<{ request: Request }>('request');
  const [opened, setOpened] = useKept<{ decision: string; request: Request } | undefined>('hearing', undefined);
  return (
    <>
      {decisions.map(({ id, ask: { request }, since, act }) => {
        const { owner } = request;
        const isOwn = owner === facilitatorName;
        const open = async (): Promise<void> => {
          if (isOwn || (await act({ type: 'claim', owner: facilitatorName }))) setOpened({ decision: id, request });
        };
        return (
          <Panel key={id} title={title(request)} aside={<Waited since={since} />} className="mg-request">
            <Summary request={request} />
            <div className="mg-spread">
              {owner ? <Tag tone="accent">With {owner}</Tag> : <Tag tone="warn">Nobody has it</Tag>}
              <div className="actions">
                {isOwn && <Button onClick={() => act({ type: 'claim', owner: null })}>Put it back</Button>}
                <Button tone={owner && !isOwn ? undefined : 'primary'} onClick={open}>
                  {owner && !isOwn ? 'Take it over' : 'Rule on it'}
                </Button>
              </div>
            </div>
          </Panel>
        );
      })}
      {hint && decisions.length === 0 && (
        <Panel title="Nothing is waiting" icon={<Inbox size={18} />}>
          <p className="muted">{hint}</p>
        </Panel>
      )}
      {opened && <Answer {...opened} onClose={() => setOpened(undefined)} />}
    </>
  );
}

/** A wait this long is shown in red. */
const OVERDUE_SECONDS = 180;

export function Waited({ since }: { since: number | undefined }): ReactNode {
  const now = useNow();
  const seconds = Math.max(0, Math.round((now - (since ?? now)) / 1000));
  return <Tag tone={seconds >= OVERDUE_SECONDS ? 'danger' : undefined}>Waiting {minutesAndSeconds(seconds)}</Tag>;
}
