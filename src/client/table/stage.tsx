import { BookOpen, MessagesSquare, Users, Volume2, VolumeX } from 'lucide-react';
import { MotionConfig } from 'motion/react';
import { lazy, type ReactNode, Suspense, useEffect, useState } from 'react';
import type { Actor } from '../../engine/types.ts';
import { useLoaded } from '../api.ts';
import { Coached } from '../coach/coached.tsx';
import { keep } from '../keyring.ts';
import { Button, IconButton } from '../kit/button.tsx';
import type { Screens } from '../kit/contract.ts';
import { useKeptInWindow } from '../kit/kept.ts';
import { Sheet } from '../kit/sheet.tsx';
import { ON_DEVICE } from '../kit/site.ts';
import { chime, isMuted, setMuted } from '../kit/sound.ts';
import { DeadEnd, Loading } from '../notices.tsx';
import { Logo, usePage } from '../page.tsx';
import { RulesSheet } from '../rulebook.tsx';
import { tableTitle } from '../table-title.ts';
import { Announcer } from './announcer.tsx';
import { Banners } from './banners.tsx';
import { Briefing } from './briefing.tsx';
import { Chat } from './chat.tsx';
import { Ending } from './ending.tsx';
import { HintBar, HintButton, useHinting } from './hint.tsx';
import { Log } from './log.tsx';
import { Outage } from './outage.tsx';
import { People } from './people.tsx';
import { Question } from './question.tsx';
import { Returning } from './returning.tsx';
import { RoleSwitcher, turnOf } from './roles.tsx';
import { SaveState } from './save-state.tsx';
import { awaitsHistory, type SessionProps } from './session.ts';
import { SittingRecap } from './sitting-recap.tsx';
import { Swung } from './swung.tsx';
import { useTableProps } from './table-props.ts';
import { Recap, Ticker } from './ticker.tsx';
import { useUnread } from './unread.ts';
import { type Story, useReadMarker, useStory } from './use-story.ts';

const Console = lazy(async () => ({ default: (await import('../hall/console.tsx')).Console }));
const Rooms = lazy(async () => ({ default: (await import('../hall/rooms.tsx')).Rooms }));

const TALK = ON_DEVICE ? 'The log' : 'Log and chat';

/** The frame round a game in play. */
export function Stage({ session }: SessionProps): ReactNode {
  const { value: screens, error } = useLoaded(session.manifest.load);
  if (error) return <DeadEnd message="The game could not be loaded. Reload the page to try again." />;
  if (screens && !awaitsHistory(session, screens)) return <LoadedStage session={session} screens={screens} />;
  return (
    <main>
      {!session.connected && <Outage serverFault={session.serverFault} />}
      <Loading what={`Loading ${session.manifest.title}`} />
    </main>
  );
}

/** What a device that is passed round changes in the frame. */
export interface Passing {
  /** Whose screen it is. */
  name?: string | undefined;
  /** In place of the way home. */
  lead?: ReactNode;
  /** At the top of the list of players. */
  people?: ReactNode;
  /** Over the table, and under it. */
  head?: ReactNode;
  foot?: ReactNode;
  /** In place of the log and the ticker, with the story of all that has happened `since` an event. */
  curtain?(story: Story): ReactNode;
  since?: number;
}

interface LoadedProps extends SessionProps {
  screens: Screens;
  passing?: Passing;
}

export function LoadedStage({ session, screens, passing = {} }: LoadedProps): ReactNode {
  const { parts, manifest, held } = session;
  const [chosen, choose] = useKeptInWindow<Actor>('role');
  const [sheet, setSheet] = useState<'rules' | 'people' | 'talk' | 'recap'>();
  const unread = useUnread(session);
  const actor = parts.you.actors.find((own) => own === chosen) ?? parts.you.actors[0];
  const read = useReadMarker(session, screens);
  const marker = { ...read, from: passing.since ?? read.from };
  const props = useTableProps(session, actor, marker.from);
  const story = useStory(marker, screens, props, parts.table.pace === 'daily' || passing.curtain !== undefined);
  const { timeOuts } = marker;
  const hinting = useHinting(session, props);

  const waitedFor = parts.table.paused !== 'adjourned' && parts.you.actors.some((own) => turnOf(parts, own, screens));
  const title = [passing.name ?? [], tableTitle(manifest.title, parts.table)].flat().join(' · ');
  usePage(waitedFor ? `Your turn · ${title}` : title, manifest.id);
  useEffect(() => {
    if (waitedFor) chime('turn');
  }, [waitedFor]);

  const close = (): void => setSheet(undefined);
  const caughtUp = (): void => keep(held, { late: undefined });
  const recapRead = (): void => {
    marker.markRead();
    close();
  };
  const ticker = <Ticker story={story} timeOuts={timeOuts} onOpen={() => setSheet('recap')} />;
  const log = <Log sentences={story.sentences} latest={screens.isNews ? 1 : story.latest?.sentences.length} />;
  const talk = parts.rooms ? (
    <Suspense>
      <Rooms session={session} log={log} />
    </Suspense>
  ) : (
    <div className="talk">
      {log}
      {!ON_DEVICE && <Chat session={session} silence={screens.silence?.(props.view)} />}
    </div>
  );
  const chart = screens.swing && <Swung room={parts.table} chart={screens.swing} props={props} />;
  const table = (shown: typeof props): ReactNode =>
    actor === 'facilitator' ? (
      <Suspense fallback={<Loading />}>
        <Console session={session} screens={screens} props={props} />
      </Suspense>
    ) : (
      <SittingRecap session={session} screens={screens} props={props}>
        <screens.Table key={actor} {...shown} />
      </SittingRecap>
    );
  return (
    <MotionConfig reducedMotion="user">
      <div className="stage">
        <header className="stage-bar">
          {passing.lead ?? <Logo />}
          <div className="stage-title">
            <h1 className="ellipsis">{title}</h1>
            <SaveState session={session} />
          </div>
          {hinting && <HintButton hinting={hinting} />}
          <MuteButton />
          <IconButton icon={BookOpen} label="Rules" onClick={() => setSheet('rules')} />
          <IconButton icon={Users} label="Players" onClick={() => setSheet('people')} />
          <IconButton label={TALK} className="talk-button" onClick={() => setSheet('talk')}>
            <MessagesSquare size={20} />
            {unread > 0 && !ON_DEVICE && <span className="badge">{unread}</span>}
          </IconButton>
        </header>
        <main className="stage-main column">
          {!session.connected && <Outage serverFault={session.serverFault} />}
          {passing.head}
          <RoleSwitcher parts={parts} screens={screens} actor={actor} onChoose={choose} />
          <Banners session={session} actor={actor} />
          <Coached session={session} screens={screens} props={props}>
            {(shown) => (
              <Ending session={session} final={props.outcome && <screens.Final {...props} chart={chart} />}>
                {table(shown)}
              </Ending>
            )}
          </Coached>
          {hinting && <HintBar hinting={hinting} props={props} />}
          {passing.foot}
          {!passing.curtain && ticker}
          <Announcer screens={screens} props={props} waitedFor={waitedFor} timeOuts={timeOuts} />
        </main>
        {passing.curtain?.(story) ?? (
          <aside className="stage-side">
            {ticker}
            {sheet !== 'talk' && talk}
          </aside>
        )}
      </div>
      {sheet === 'rules' && (
        <RulesSheet
          manifest={manifest}
          reference={parts.reference}
          variants={parts.table.plan?.variants}
          onClose={close}
        />
      )}
      <Briefing session={session} />
      <Returning session={session} seat={props.seat} story={story} marker={marker} />
      {held.late && props.seat !== undefined && screens.CatchUp && (
        <Sheet title="What you missed" onClose={caughtUp} wide stacked>
          <screens.CatchUp {...props} />
          <Button tone="primary" onClick={caughtUp}>
            Take over
          </Button>
        </Sheet>
      )}
      {sheet === 'people' && (
        <Sheet title="Players" onClose={close} stacked>
          {passing.people}
          <People session={session} />
        </Sheet>
      )}
      {sheet === 'talk' && (
        <Sheet title={TALK} onClose={close}>
          {talk}
        </Sheet>
      )}
      {sheet === 'recap' && <Recap story={story} timeOuts={timeOuts} onClose={recapRead} />}
      <Question parts={parts} screens={screens} actor={actor} onChoose={choose} />
    </MotionConfig>
  );
}

function MuteButton(): ReactNode {
  const [muted, setShown] = useState(isMuted);
  const toggle = (): void => {
    setMuted(!muted);
    setShown(!muted);
  };
  return <IconButton icon={muted ? VolumeX : Volume2} label="Mute" aria-pressed={muted} onClick={toggle} />;
}
