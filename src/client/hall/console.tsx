import './console.css';
import { type ReactNode, useCallback, useState } from 'react';
import { must } from '../../engine/lists.ts';
import type { PublicTypes, Seat } from '../../engine/types.ts';
import { useLoaded } from '../api.ts';
import type { HallScreens, Screens, TableProps } from '../kit/contract.ts';
import { useGoTo } from '../kit/go-to.ts';
import { useKept } from '../kit/kept.ts';
import { type Tab, Tabs } from '../kit/tabs.tsx';
import { Invite } from '../lobby/invite.tsx';
import { DeadEnd, Loading } from '../notices.tsx';
import type { Sitting } from '../table/sitting.ts';
import { CheckIn, HallSettings } from './check-in.tsx';
import { ClockBar } from './clock-bar.tsx';
import { Rewind } from './rewind.tsx';
import { SeatWindow } from './seat-window.tsx';
import { Staff } from './staff.tsx';
import { TroubleBanner } from './trouble-banner.tsx';

const SEATS = 'Seats';

interface ConsoleProps {
  sitting: Sitting;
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

function LoadedConsole({ sitting, screens, props, hall }: ConsoleProps & { hall: HallScreens }): ReactNode {
  const [desk, setDesk] = usePlace<string>('desk');
  const [seen, setSeen] = usePlace<Seat>('seen-as');
  useGoTo(props.decisions, (ask) => setDesk(hall.desks.find(({ answers }) => answers?.(ask))?.title ?? desk));
  const tabs: Tab[] = [
    ...hall.desks.map(({ title, waiting, Panel }) => ({
      title,
      waiting: waiting?.(props),
      panel: <Panel {...props} />,
    })),
    { title: SEATS, panel: <CheckIn sitting={sitting} onSee={setSeen} /> },
    { title: 'Rewind', panel: <Rewind sitting={sitting} /> },
    {
      title: 'Access',
      panel: (
        <div className="console-columns lobby">
          <Staff sitting={sitting} />
          <section className="panel stack">
            <h2>Letting people in</h2>
            <Invite code={sitting.held.code} />
            <HallSettings sitting={sitting} />
          </section>
        </div>
      ),
    },
  ];
  return (
    <div className="console">
      <TroubleBanner trouble={sitting.trouble} />
      <ClockBar sitting={sitting} timetable={hall.timetable(props)} onAlert={() => setDesk(SEATS)}>
        <hall.PhaseControls {...props} />
      </ClockBar>
      <Tabs label="Desks" tabs={tabs} value={desk} onChange={setDesk} />
      {seen !== undefined && (
        <SeatWindow key={seen} sitting={sitting} screens={screens} seat={seen} onClose={() => setSeen(undefined)} />
      )}
    </div>
  );
}

/** Outlasts a reload, but does not follow another window, since a facilitator may keep two desks side by side. */
function usePlace<Place>(name: string): [Place | undefined, (place: Place | undefined) => void] {
  const [kept, keep] = useKept<Place | undefined>(name, undefined);
  const [place, setPlace] = useState(kept);
  const go = (to: Place | undefined): void => {
    setPlace(to);
    keep(to);
  };
  return [place, go];
}
