import type { ReactNode } from 'react';
import type { PublicTypes } from '../../engine/types.ts';
import { Button } from '../kit/button.tsx';
import type { Screens, TableProps } from '../kit/contract.ts';
import { useKept } from '../kit/kept.ts';
import type { SessionProps } from './session.ts';

interface SittingRecapProps extends SessionProps {
  screens: Screens;
  props: TableProps<PublicTypes>;
  /** The table. */
  children: ReactNode;
}

/** Takes the table's place between two sittings, when it would call on people to move, and as the next one opens. */
export function SittingRecap({ session, screens, props, children }: SittingRecapProps): ReactNode {
  const { paused, sitting } = session.parts.table;
  const isClosed = paused === 'adjourned';
  const occasion = (sitting?.number ?? 1) + (isClosed ? 0.5 : 0);
  const [seen, setSeen] = useKept('recapped', 1);
  if (occasion <= seen || props.seat === undefined || session.held.late || !screens.CatchUp) return children;
  return (
    <section className="sitting-recap stack">
      <div className="spread">
        <h2>The story so far</h2>
        <Button tone={isClosed ? undefined : 'primary'} onClick={() => setSeen(occasion)}>
          {isClosed ? 'See the table' : 'Play on'}
        </Button>
      </div>
      <screens.CatchUp {...props} />
    </section>
  );
}
