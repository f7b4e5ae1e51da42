import './frame.css';
import type { ReactNode } from 'react';
import { at } from '../../../engine/lists.ts';
import { CrisisAlarm } from '../modules/crisis/ui/crisis.tsx';
import { Alerts } from './alerts.tsx';
import { Navigation } from './navigation.tsx';
import { useFacts } from './parts/facts.tsx';
import { useKeptFor } from './parts/kept.ts';
import { type Props, SeatProvider, useSeat } from './parts/seat.tsx';
import { QuestionAlerts } from './questions.tsx';
import { StatusBar } from './status-bar.tsx';
import { openTabs, type TabId, tabOf, tabsFor, WORLD_TABS } from './tabs.ts';

export function Table(props: Props): ReactNode {
  return (
    <SeatProvider {...props}>
      <Frame />
    </SeatProvider>
  );
}

function Frame(): ReactNode {
  const { board } = useFacts();
  const { view, replay, seat: place } = useSeat();
  const { seat, secrets } = view;
  const roles = seat?.roles ?? [];
  const tabs = secrets ? openTabs(board) : tabsFor(roles, board);
  // A new phase takes a player to their post, and leaves a spectator where they are until the epilogue.
  const moment = roles.length > 0 ? `${board.round}:${board.phase}` : at(tabs, 0);
  const [chosen, setChosen] = useKeptFor<{ moment: string; tab: TabId } | undefined>('game', `${place}:tab`, undefined);
  const [worldTab, setWorldTab] = useKeptFor<TabId>('game', `${place}:world`, 'news');
  const tab = chosen?.moment === moment && tabs.includes(chosen.tab) ? chosen.tab : at(tabs, 0);
  const choose = (next: TabId): void => setChosen({ moment, tab: next });
  const worldTabs = WORLD_TABS.filter((id) => !tabs.includes(id));
  const shown = tab !== 'world' ? tab : worldTabs.includes(worldTab) ? worldTab : at(worldTabs, 0);
  const { Screen, label } = tabOf(shown);
  return (
    <div className="cu-frame">
      <StatusBar />
      <Navigation label="Screens" className="cu-nav" tabs={tabs} current={tab} onChoose={choose} />
      <div className="cu-main">
        <QuestionAlerts shown={shown} onGo={choose} />
        <Alerts />
        {tab === 'world' && (
          <Navigation label="The world" className="cu-subnav" tabs={worldTabs} current={shown} onChoose={setWorldTab} />
        )}
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
        <section key={shown} className="cu-body" aria-label={`${label} screen`} tabIndex={0}>
          {Screen && <Screen />}
        </section>
      </div>
      {!replay && <CrisisAlarm />}
    </div>
  );
}
