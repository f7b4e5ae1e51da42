import { lazy, type ReactNode, Suspense } from 'react';
import type { Screens } from '../kit/contract.ts';
import { Loading } from '../notices.tsx';
import type { CoachProps } from './coach.tsx';

const Coach = lazy(async () => ({ default: (await import('./coach.tsx')).Coach }));

type CoachedProps = Omit<CoachProps, 'lesson' | 'script'> & { screens: Screens };

/** The table, with a coach if the match is a lesson and this viewer is its learner. */
export function Coached({ screens: { coaching }, ...given }: CoachedProps): ReactNode {
  const { session, props, children } = given;
  const { lesson } = session.parts.table;
  if (lesson === null || !coaching || props.seat === undefined) return children(props);
  return (
    <Suspense fallback={<Loading />}>
      <Coach {...given} lesson={lesson} script={coaching} />
    </Suspense>
  );
}
