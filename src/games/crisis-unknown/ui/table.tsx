import { hasSeveral } from '../public/duties.ts';
import { AutopilotNotice } from './guide/autopilot.tsx';
import { StepBar } from './guide/step-bar.tsx';
import { StepList } from './guide/step-list.tsx';
import { useGuide } from './guide/use-guide.ts';
import './frame.css';
import type { ReactNode } from 'react';
import { at } from '../../../engine/lists.ts';
import { Alerts } from './alerts.tsx';
import { MODULE_UIS } from './modules.ts';
import { Navigation } from './navigation.tsx';
import { useFacts } from './parts/facts.tsx';
import { useKeptFor } from './parts/kept.ts';
import { Each } from './parts/module.tsx';
import { type Props, SeatProvider, useSeat } from './parts/seat.tsx';
import { WaitingFor, waitingFor } from './parts/waiting.ts';
import { QuestionAlerts } from './questions.tsx';
import { StatusBar } from './status-bar.tsx';
import { openTabs, STEPS, tabsFor, WORLD, worldTabs } from './tabs.ts';

export function Table(props: Props): ReactNode {
  return (
    <SeatProvider {...props}>
      <WaitingFor value={waitingFor(MODULE_UIS, props.view.public)}>
        <Frame />
      </WaitingFor>
    </SeatProvider>
  );
}

function Frame(): ReactNode {
  const { board, say } = useFacts();
  const { view, replay, curtained, seat: place } = useSeat();
  const { seat, secrets } = view;
  const roles = seat?.roles ?? [];
  const tabs = secrets ? openTabs(board) : tabsFor(roles, board, hasSeveral(roles) && !replay);
  // A new phase takes a player to their post, and leaves a spectator where they are until the epilogue.
  const moment = roles.length > 0 ? `${board.round}:${board.phase}` : at(tabs, 0).id;
  const [chosen, setChosen] = useKeptFor<{ moment: string; tab: string } | undefined>(
    'game',
    `${place}:tab`,
    undefined,
  );
  const [worldTab, setWorldTab] = useKeptFor('game', `${place}:world`, 'news');
  const tab = tabs.find(({ id }) => chosen?.moment === moment && id === chosen.tab) ?? at(tabs, 0);
  const choose = (next: string): void => setChosen({ moment, tab: next });
  const inner = worldTabs(board).filter((one) => !tabs.some(({ id }) => id === one.id));
  const guide = useGuide();
  const step = tab === STEPS ? guide.current : undefined;
  const isListing = tab === STEPS && !step;
  const within = tab === WORLD ? (inner.find(({ id }) => id === worldTab) ?? at(inner, 0)) : step?.tab;
  const { id: shown, Screen, label } = within ?? tab;
  const navigate = (next: string): void => {
    if (next === STEPS.id && tab === STEPS) guide.show(undefined);
    choose(next);
  };
  const goTo = (post: string): void => {
    if (tabs.includes(STEPS)) guide.show(post);
    choose(tabs.includes(STEPS) ? STEPS.id : post);
  };
  return (
    <div className="cu-frame" data-step={step?.tab.id}>
      <StatusBar withReady={!isListing || !guide.isThrough || board.ready[place ?? -1] === true} />
      <Navigation label="Screens" className="cu-nav" tabs={tabs} current={tab.id} onChoose={navigate} />
      <div className="cu-main column">
        <QuestionAlerts shown={shown} silent={tab === STEPS} onGo={goTo} />
        <Alerts />
        {tab === WORLD && (
          <Navigation label="The world" className="cu-subnav" tabs={inner} current={shown} onChoose={setWorldTab} />
        )}
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
        <section key={shown} className="cu-body column" aria-label={say`${label} screen`} tabIndex={0}>
          {step?.state === 'autopilot' && step.duty && <AutopilotNotice duty={step.duty} />}
          {isListing ? <StepList guide={guide} /> : Screen && <Screen />}
        </section>
        {step && <StepBar guide={guide} step={step} />}
      </div>
      {!replay && !curtained && <Each of={MODULE_UIS.map(({ Overlay }) => Overlay)} />}
    </div>
  );
}
