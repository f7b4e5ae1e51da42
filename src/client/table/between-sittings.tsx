import { type ReactNode, useState } from 'react';
import type { PublicTypes } from '../../engine/types.ts';
import { Button } from '../kit/button.tsx';
import type { Screens, TableProps } from '../kit/contract.ts';
import type { SessionProps } from './session.ts';

interface BetweenSittingsProps extends SessionProps {
  screens: Screens;
  props: TableProps<PublicTypes>;
  /** The table. */
  children: ReactNode;
}

/** A closed game stands at the start of its next round, whose table would call on people to move. */
export function BetweenSittings({ session, screens, props, children }: BetweenSittingsProps): ReactNode {
  const { paused, sitting } = session.parts.table;
  const [lookedAfter, setLookedAfter] = useState<number>();
  if (paused !== 'adjourned' || props.seat === undefined || !screens.CatchUp || lookedAfter === sitting?.number) {
    return children;
  }
  return (
    <section className="between-sittings stack" aria-label="Where things stand">
      <screens.CatchUp {...props} />
      <Button onClick={() => setLookedAfter(sitting?.number)}>Look at the table</Button>
    </section>
  );
}
