import { lazy, type ReactNode, Suspense } from 'react';
import { useKept } from '../../../../client/kit/kept.ts';
import { Tabs } from '../../../../client/kit/tabs.tsx';
import { Final } from '../epilogue/final.tsx';
import { type Props, SeatProvider } from '../parts/seat.tsx';

const Debrief = lazy(async () => ({ default: (await import('./debrief.tsx')).Debrief }));

/** The story of how it turned out, and then the record of what really happened. */
export function Ending(props: Props): ReactNode {
  const [tab, setTab] = useKept<string | undefined>('ending', undefined);
  const debrief = (
    <SeatProvider {...props}>
      <Suspense>
        <Debrief />
      </Suspense>
    </SeatProvider>
  );
  const tabs = [
    { title: 'Epilogue', panel: <Final {...props} /> },
    { title: 'Debrief', panel: debrief },
  ];
  return <Tabs label="The end" tabs={tabs} value={tab} onChange={setTab} />;
}
