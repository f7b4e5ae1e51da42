import { ScrollText, Share2, Trophy } from 'lucide-react';
import { MotionConfig } from 'motion/react';
import { type ReactNode, useMemo, useState } from 'react';
import { Link } from 'wouter';
import { at } from '../../engine/lists.ts';
import { IconButton } from '../kit/button.tsx';
import type { GameManifest, Screens, SeatInfo } from '../kit/contract.ts';
import { OptionList } from '../kit/controls.tsx';
import { Sheet } from '../kit/sheet.tsx';
import { Share } from '../lobby/invite.tsx';
import { DeadEnd, Loading } from '../notices.tsx';
import { Logo, usePage } from '../page.tsx';
import { Log } from '../table/log.tsx';
import { useFrameProps, useScript } from './frame-props.ts';
import { type Bookmark, makeLink, parseViewpoint } from './link.ts';
import type { ReplayLoader } from './loader.ts';
import { PlaybackControls } from './playback-controls.tsx';
import { type Frame, useFrame } from './use-frame.ts';
import './replay.css';

interface ReplayPlayerProps {
  replay: ReplayLoader;
  manifest: GameManifest;
  screens: Screens;
  bookmark: Bookmark;
  onBookmark(bookmark: Bookmark): void;
}

const labelOf = ({ name, role, team }: SeatInfo): string => (team ? `${team.name}, ${role}: ${name}` : `As ${name}`);

/** The frame round a replay. */
export function ReplayPlayer(given: ReplayPlayerProps): ReactNode {
  const { replay, manifest, bookmark } = given;
  const { frame, error } = useFrame(replay, replay.stepAt(bookmark.entry));
  usePage(`Replay · ${manifest.title}`, manifest.id);
  if (frame) return <Showing {...given} frame={frame} error={error} />;
  return error ? <DeadEnd message={error} /> : <Loading what="Preparing the replay" />;
}

function Showing(given: ReplayPlayerProps & { frame: Frame; error: string | undefined }): ReactNode {
  const { replay, manifest, screens, bookmark, onBookmark, frame, error } = given;
  const { table, steps } = replay.index;
  const [sheet, setSheet] = useState<'log' | 'share'>();
  const props = useFrameProps(frame);
  const script = useScript(frame.replay, screens);
  const sentences = useMemo(() => script.slice(0, frame.step + 1).flat(), [script, frame.step]);
  const step = replay.stepAt(bookmark.entry);
  const close = (): void => setSheet(undefined);
  // A table acts out each event that it is handed, so after a jump it is laid afresh. A hall's already follows rewinds.
  const layout = table.hall ? frame.replay.viewpoint : frame.cut;
  return (
    <MotionConfig reducedMotion="user">
      <div className="stage replay">
        <header className="stage-bar">
          <Logo />
          <div className="stage-title">
            <h1 className="ellipsis">
              {manifest.title} <small>Replay</small>
            </h1>
          </div>
          <Link href={`/t/${table.code}`} className="icon-button" aria-label="The result" title="The result">
            <Trophy size={20} />
          </Link>
          <IconButton icon={Share2} label="Share this moment" onClick={() => setSheet('share')} />
          <IconButton icon={ScrollText} label="Log" className="talk-button" onClick={() => setSheet('log')} />
        </header>
        <main className="stage-main column">
          {error && (
            <p className="banner error" role="alert">
              {error}
            </p>
          )}
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
          <div className="stage-scroll column" tabIndex={0}>
            <screens.Table key={layout} {...props} />
          </div>
          <PlaybackControls
            step={step}
            last={replay.last}
            told={at(script, frame.step)}
            waiting={frame.replay.viewpoint !== bookmark.viewpoint || frame.step !== step}
            onStep={(next) => onBookmark({ ...bookmark, entry: at(steps, next).entry })}
          >
            <select
              aria-label="Viewpoint"
              value={bookmark.viewpoint}
              onChange={({ target }) => onBookmark({ ...bookmark, viewpoint: parseViewpoint(target.value) })}
            >
              <option value="open">All secrets open</option>
              <option value="public">As a spectator</option>
              <OptionList of={props.seats.map((info, seat) => [seat, labelOf(info)])} />
            </select>
          </PlaybackControls>
        </main>
        <aside className="stage-side">{sheet !== 'log' && <Log sentences={sentences} />}</aside>
      </div>
      {sheet === 'log' && (
        <Sheet title="So far" onClose={close}>
          <div className="replay-log">
            <Log sentences={sentences} />
          </div>
        </Sheet>
      )}
      {sheet === 'share' && (
        <Sheet title="Share this moment" onClose={close}>
          <Share path={makeLink(table.code, bookmark)} label="Link to the replay">
            <p>
              Anyone with the link can watch the whole game, with every secret open. It shows nobody’s private chat.
            </p>
          </Share>
        </Sheet>
      )}
    </MotionConfig>
  );
}
