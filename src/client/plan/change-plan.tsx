import { type ReactNode, useState } from 'react';
import { listed } from '../../engine/words.ts';
import type { GameInfo, PlanInfo } from '../../protocol/messages.ts';
import { api } from '../api.ts';
import { Button } from '../kit/button.tsx';
import { Sheet } from '../kit/sheet.tsx';
import type { SessionProps } from '../table/session.ts';
import { PlanEditor } from './plan-editor.tsx';
import { usePreview } from './use-preview.ts';

const MOST_NAMED = 4;

interface ChangeProps extends SessionProps {
  plan: PlanInfo;
  planner: NonNullable<GameInfo['planner']>;
  onClose(): void;
}

export function ChangePlan({
  session: { parts, held, connection, unanswered },
  plan,
  planner,
  onClose,
}: ChangeProps): ReactNode {
  const [request, setRequest] = useState(plan.request);
  const sitters = parts.table.seats.map(({ person }) => person?.id);
  const preview = usePreview(JSON.stringify([request, sitters]), () =>
    api(`/matches/${held.id}/plan`, { token: held.token, body: request }),
  );
  const movers = preview.error ? [] : (preview.value?.movers ?? []);
  const change = async (): Promise<void> => {
    if (await connection.command({ type: 'replan', ...request })) onClose();
  };
  return (
    <Sheet title="Change the plan" onClose={onClose} stacked>
      <PlanEditor
        limits={planner.limits}
        daily={parts.table.pace === 'daily'}
        request={request}
        onChange={setRequest}
        preview={preview}
      />
      <div className="plan-accept">
        <p className="muted">
          {movers.length > MOST_NAMED ? `${movers.length} people` : listed(movers) || 'Nobody'} would change team.
          Badges still work.
        </p>
        <Button tone="primary" disabled={unanswered > 0 || preview.error !== undefined} onClick={change}>
          Use this plan
        </Button>
      </div>
    </Sheet>
  );
}
