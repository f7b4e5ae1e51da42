import type { ReactNode } from 'react';
import { Button } from '../kit/button.tsx';
import type { SessionProps } from '../table/session.ts';

/** For the host of a game that is planned in sittings: ends this one a round sooner, or later. */
export function SittingButton({ session: { parts, connection } }: SessionProps): ReactNode {
  const { sitting, plan, paused } = parts.table;
  const isInSittings = (plan?.request.sittings ?? 1) > 1;
  if (!parts.you.host || !sitting || !plan || !isInSittings || sitting.round >= plan.rounds || paused === 'adjourned')
    return null;
  const stop = sitting.endsAfter !== sitting.round;
  return (
    <Button onClick={() => connection.command({ type: 'set-break', stop })}>
      {stop ? `End the sitting after round ${sitting.round}` : `Play round ${sitting.round + 1} today too`}
    </Button>
  );
}
