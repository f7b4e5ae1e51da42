import { useKeptInWindow } from '../kit/kept.ts';
import type { SessionProps } from '../table/session.ts';
import './console.css';
import { type ReactNode, useCallback } from 'react';
import { must } from '../../engine/lists.ts';
import type { PublicTypes, Seat } from '../../engine/types.ts';
import { useLoaded } from '../api.ts';
import type { HallScreens, Screens, TableProps } from '../kit/contract.ts';
import { useGoTo } from '../kit/go-to.ts';
import { type Tab, Tabs } from '../kit/tabs.tsx';
import { DeadEnd, Loading } from '../notices.tsx';
import { TeacherDesk } from '../teacher/entry.tsx';
import { CheckIn, HallSettings } from './check-in.tsx';
import { ClockBar } from './clock-bar.tsx';
import { Rewind } from './rewind.tsx';
import { SeatWindow } from './seat-window.tsx';
import { Staff } from './staff.tsx';
import { TroubleBanner } from './trouble-banner.tsx';

const SEATS = 'Seats';

interface ConsoleProps extends SessionProps {
  screens: Screens;
  props: TableProps<PublicTypes>;
}

/** What a facilitator runs the day from: the clock above, and a desk for each job below. */
export function Console(given: ConsoleProps): ReactNode {
  const { loadHall } = given.screens;
  const { value: hall, error } = useLoaded(useCallback(() => must(loadHall)(), [loadHall]));
  if (error) return <DeadEnd message="The console could not be loaded. Reload the page to try again." />;
  return hall ? <LoadedConsole {...given} hall={hall} /> : <Loading />;
}

function LoadedConsole({ session, screens, props, hall }: ConsoleProps & { hall: HallScreens }): ReactNode {
  const [desk, setDesk] = useKeptInWindow<string>('desk');
  const [seen, setSeen] = useKeptInWindow<Seat>('seen-as');
  useGoTo(props.decisions, (ask) => setDesk(hall.desks.find(({ answers }) => answers?.(ask))?.title ?? desk));
  const tabs: Tab[] = [
    ...hall.desks
      .filter(({ when }) => when?.(props) ?? true)
      .map(({ title, waiting, Panel }) => ({
        title,
        waiting: waiting?.(props),
        panel: <Panel {...props} />,
      })),
    { title: SEATS, panel: <CheckIn session={session} onSee={setSeen} /> },
    { title: 'Class', panel: <TeacherDesk session={session} /> },
    { title: 'Rewind', panel: <Rewind session={session} /> },
    {
      title: 'Access',
      panel: (
        <div className="console-columns lobby">
          <Staff session={session} />
          <HallSettings session={session} />
        </div>
      ),
    },
  ];
  return (
    <div className="console column">
      <TroubleBanner trouble={session.trouble} />
      <ClockBar session={session} timetable={hall.timetable(props)} onAlert={() => setDesk(SEATS)}>
        <hall.PhaseControls {...props} />
      </ClockBar>
      <Tabs label="Desks" tabs={tabs} value={desk} onChange={setDesk} />
      {seen !== undefined && (
        <SeatWindow key={seen} session={session} screens={screens} seat={seen} onClose={() => setSeen(undefined)} />
      )}
    </div>
  );
}
