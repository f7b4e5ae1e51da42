import '@fontsource-variable/inter/wght.css';
import '@fontsource-variable/fraunces/wght.css';
import './kit/base.css';
import './kit/layout.css';
import './kit/kit.css';
import './shell.css';
import { lazy, type ReactNode, StrictMode, Suspense } from 'react';
import { createRoot } from 'react-dom/client';
import { Route, Switch } from 'wouter';
import { must } from '../engine/lists.ts';
import { NoticePage } from './days/notice-page.tsx';
import { Home } from './home/home.tsx';
import { allowInstalling } from './installing.ts';
import { catchBack } from './kit/back.ts';
import { guardGestures } from './kit/gestures.ts';
import { ENGINE, ON_DEVICE } from './kit/site.ts';
import { unlockSoundByGestures } from './kit/sound.ts';
import { allowTranslation } from './kit/translation.ts';
import { CrashBoundary, DeadEnd, Loading } from './notices.tsx';
import { loadPolyfills } from './polyfills.ts';
import { TablePage } from './table/table-page.tsx';
import { tellTextLimits } from './text-limits.ts';
import { Toasts } from './toasts.tsx';
import { watchForUpgrades } from './upgrade.ts';

const NewTable = lazy(async () => ({ default: (await import('./home/new-table.tsx')).NewTable }));
const RulesPage = lazy(async () => ({ default: (await import('./home/rules-page.tsx')).RulesPage }));
const ProjectorPage = lazy(async () => ({ default: (await import('./hall/projector-page.tsx')).ProjectorPage }));
const ReplayPage = lazy(async () => ({ default: (await import('./replay/replay-page.tsx')).ReplayPage }));
const Studio = lazy(async () => ({ default: (await import('./studio/studio.tsx')).Studio }));

function appWith(home: () => ReactNode): ReactNode {
  return (
    <CrashBoundary>
      <Suspense fallback={<Loading />}>
        <Switch>
          <Route path="/" component={home} />
          <Route path="/new/:game">{({ game }) => <NewTable key={game} gameId={game} />}</Route>
          <Route path="/rules/:game">{({ game }) => <RulesPage key={game} gameId={game} />}</Route>
          <Route path="/t/:code">{({ code }) => <TablePage key={code} typedCode={code} />}</Route>
          <Route path="/m/:id">{({ id }) => <NoticePage id={id} />}</Route>
          <Route path="/replay/:code">{({ code }) => <ReplayPage key={code} code={code} />}</Route>
          <Route path="/projector/:code">{({ code }) => <ProjectorPage key={code} code={code} />}</Route>
          {!ON_DEVICE && <Route path="/studio/*?" component={Studio} />}
          <DeadEnd message="There is no such page." />
        </Switch>
      </Suspense>
      <Toasts />
    </CrashBoundary>
  );
}

watchForUpgrades();
guardGestures();
catchBack();
tellTextLimits();
unlockSoundByGestures();
allowInstalling();
void show();

async function show(): Promise<void> {
  await loadPolyfills();
  allowTranslation();
  const app = ENGINE ? (await import('./device/start.tsx')).onDevice(ENGINE, appWith) : appWith(Home);
  createRoot(must(document.getElementById('app'))).render(<StrictMode>{app}</StrictMode>);
}
