import { lazy, type ReactNode, Suspense } from 'react';
import type { PublicTypes } from '../../engine/types.ts';
import type { Screens, TableProps } from '../kit/contract.ts';
import { Loading } from '../notices.tsx';
import type { SessionProps } from '../table/session.ts';

const Coach = lazy(async () => ({ default: (await import('./coach.tsx')).Coach }));

interface CoachedProps extends SessionProps {
  screens: Screens;
  props: TableProps<PublicTypes>;
  children(props: TableProps<PublicTypes>): ReactNode;
}

/** The table, with a coach if the match is a lesson and this viewer is its learner. */
export function Coached({ session, screens: { coaching }, props, children }: CoachedProps): ReactNode {
  const { lesson } = session.parts.table;
  if (lesson === null || !coaching || props.seat === undefined) return children(props);
  return (
    <Suspense fallback={<Loading />}>
      <Coach session={session} lesson={lesson} script={coaching} props={props}>
        {children}
      </Coach>
    </Suspense>
  );
}
