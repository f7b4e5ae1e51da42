import { type ReactNode, useState } from 'react';
import { Button } from '../../client/kit/button.tsx';
import { Confirm } from '../../client/kit/sheet.tsx';
import type { PhaseRow } from '../public/phases.ts';
import { useOpenDecisions } from './table-context.tsx';

interface EndPhaseProps {
  phase: Pick<PhaseRow, 'name' | 'pace'>;
  /** What will come of it, if not the usual. */
  children?: ReactNode;
}

/** Ends a timed phase before its clock does. */
export function EndPhase({ phase: { name, pace }, children }: EndPhaseProps): ReactNode {
  const [decision] = useOpenDecisions('console');
  const [ending, setEnding] = useState<string>();
  if (!decision || pace !== 'timed') return null;
  return (
    <>
      <Button onClick={() => setEnding(decision.id)}>End {name}</Button>
      {ending === decision.id && (
        <Confirm
          title={`End ${name} now?`}
          verb="End it"
          onConfirm={() => decision.act({ type: 'end-phase', reason: 'Ended before its time' })}
          onClose={() => setEnding(undefined)}
        >
          {children ?? 'Whatever is undecided takes its default. You will see the results before anyone else does.'}
        </Confirm>
      )}
    </>
  );
}
