import { BookOpen, MessagesSquare, Users, Volume2, VolumeX } from 'lucide-react';
import { MotionConfig } from 'motion/react';
import { lazy, type ReactNode, Suspense, useEffect, useState } from 'react';
import type { Actor } from '../../engine/types.ts';
import { useLoaded } from '../api.ts';
import { Coached } from '../coach/coached.tsx';
import { keep } from '../keyring.ts';
import { Button, IconButton } from '../kit/button.tsx';
import type { Screens } from '../kit/contract.ts';
import { Sheet } from '../kit/sheet.tsx';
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
import { Log, useSentences } from './log.tsx';
import { Outage } from './outage.tsx';
import { People } from './people.tsx';
import { Result } from './result.tsx';
import { RoleSwitcher, turnOf } from './roles.tsx';
import { SaveState } from './save-state.tsx';
import type { Sitting } from './sitting.ts';
import { useTableProps } from './table-props.ts';

const Console = lazy(async () => ({ default: (await import('../hall/console.tsx')).Console }));
const Rooms = lazy(async () => ({ default: (await import('../hall/rooms.tsx')).Rooms }));

/** The frame round a game in play. */
export function Stage({ sitting }: { sitting: Sitting }): ReactNode {
  const { value: screens, error } = useLoaded(sitting.face.load);
  if (error) return <DeadEnd message="The game could not be loaded. Reload the page to try again." />;
  return screens ? <LoadedStage sitting={sitting} screens={screens} /> : <Loading />;
}

function LoadedStage({ sitting, screens }: { sitting: Sitting; screens: Screens }): ReactNode {
  const { parts, face, chat, held } = sitting;
  const [chosen, setChosen] = useState<Actor>();
  const [sheet, setSheet] = useState<'rules' | 'people' | 'talk'>();
  const [chatRead, setChatRead] = useState(chat.length);
  if (sheet === 'talk' && chatRead !== chat.length) setChatRead(chat.length);
  const actor = parts.you.actors.find((own) => own === chosen) ?? parts.you.actors[0];
  const props = useTableProps(sitting, actor);
  const sentences = useSentences(screens, props, parts[`names:${parts.you.actors.join()}`]);
  const hinting = useHinting(sitting, props);

  const waitedFor = parts.you.actors.some((own) => turnOf(parts, own, screens));
  const title = tableTitle(face.title, parts.table);
  usePage(waitedFor ? `Your turn · ${title}` : title, face.id);
  useEffect(() => {
    if (waitedFor) chime('turn');
  }, [waitedFor]);

  const close = (): void => setSheet(undefined);
  const caughtUp = (): void => keep(held, { late: undefined });
  const log = <Log sentences={sentences} />;
  const talk = parts.rooms ? (
    <Suspense>
      <Rooms sitting={sitting} log={log} />
    </Suspense>
  ) : (
    <div className="talk">
      {log}
      <Chat sitting={sitting} silence={screens.silence?.(props.view)} />
    </div>
  );
  const table = (shown: typeof props): ReactNode =>
    actor === 'facilitator' ? (
      <Suspense fallback={<Loading />}>
        <Console sitting={sitting} screens={screens} props={props} />
      </Suspense>
    ) : (
      <screens.Table key={actor} {...shown} />
    );
  return (
    <MotionConfig reducedMotion="user">
      <div className="stage">
        <header className="stage-bar">
          <Logo />
          <div className="stage-title">
            <h1>{title}</h1>
            <SaveState sitting={sitting} />
          </div>
          {hinting && <HintButton hinting={hinting} />}
          <MuteButton />
          <IconButton label="Rules" onClick={() => setSheet('rules')}>
            <BookOpen size={20} />
          </IconButton>
          <IconButton label="Players" onClick={() => setSheet('people')}>
            <Users size={20} />
          </IconButton>
          <IconButton label="Log and chat" className="talk-button" onClick={() => setSheet('talk')}>
            <MessagesSquare size={20} />
            {chat.length > chatRead && <span className="badge">{chat.length - chatRead}</span>}
          </IconButton>
        </header>
        <main className="stage-main">
          {!sitting.connected && <Outage />}
          <RoleSwitcher parts={parts} screens={screens} actor={actor} onChoose={setChosen} />
          <Banners sitting={sitting} actor={actor} />
          <Coached sitting={sitting} screens={screens} props={props}>
            {(shown) => (
              <Ending
                sitting={sitting}
                final={props.outcome && <Result room={parts.table} screens={screens} props={props} />}
              >
                {table(shown)}
              </Ending>
            )}
          </Coached>
          {hinting && <HintBar hinting={hinting} props={props} />}
          <p className="ticker" aria-hidden="true">
            <span className="two-lines">{sentences.at(-1)}</span>
          </p>
          <Announcer screens={screens} props={props} waitedFor={waitedFor} />
        </main>
        <aside className="stage-side">{sheet !== 'talk' && talk}</aside>
      </div>
      {sheet === 'rules' && <RulesSheet face={face} reference={parts.reference} onClose={close} />}
      <Briefing sitting={sitting} />
      {held.late && props.seat !== undefined && screens.CatchUp && (
        <Sheet title="What you missed" onClose={caughtUp} wide>
          <div className="stack">
            <screens.CatchUp {...props} />
            <Button tone="primary" onClick={caughtUp}>
              Take over
            </Button>
          </div>
        </Sheet>
      )}
      {sheet === 'people' && (
        <Sheet title="Players" onClose={close}>
          <People sitting={sitting} />
        </Sheet>
      )}
      {sheet === 'talk' && (
        <Sheet title="Log and chat" onClose={close}>
          {talk}
        </Sheet>
      )}
    </MotionConfig>
  );
}

function MuteButton(): ReactNode {
  const [muted, setShown] = useState(isMuted);
  const toggle = (): void => {
    setMuted(!muted);
    setShown(!muted);
  };
  return (
    <IconButton label="Mute" aria-pressed={muted} onClick={toggle}>
      {muted ? <VolumeX size={20} /> : <Volume2 size={20} />}
    </IconButton>
  );
}
