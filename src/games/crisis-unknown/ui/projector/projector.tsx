import './projector.css';
import { type ReactNode, useEffect, useState } from 'react';
import { classes } from '../../../../client/kit/classes.ts';
import type { Deadline } from '../../../../client/kit/contract.ts';
import { useClockFace } from '../../../../client/kit/countdown.tsx';
import { chime } from '../../../../client/kit/sound.ts';
import { at } from '../../../../engine/lists.ts';
import { phaseClock } from '../../../../megagame/public/phases.ts';
import { hasBegun, hasEnded, PHASES } from '../../phases.ts';
import { useFacts } from '../parts/facts.tsx';
import { type ConsoleProps, Each } from '../parts/module.tsx';
import { Pages } from '../parts/pages.tsx';
import { useSeat } from '../parts/seat.tsx';
import { directionsFor } from '../phase-words.ts';
import { scenesFor } from './scenes.tsx';
import { Story } from './story.tsx';
import { Ticker, useNews } from './ticker.tsx';

const SCENE_MS = 14_000;
const LAST_MINUTE = 60;
/** From here the clock has three digits of minutes. */
const LONG_CLOCK = 6000;

/** The hall's big screen. Scenes take turns beside the clock, each for all its pages, and a click holds one. */
export function Projector({ modules }: ConsoleProps): ReactNode {
  const { board, events, say } = useFacts();
  const deadline = useSeat().clocks[phaseClock(board)];
  const news = useNews();
  const scenes = scenesFor(modules, board, news.length > 0, say);
  const [{ showing, held }, setPlace] = useState<{ showing?: string; held?: string }>({});
  const cuedAt = events.findLastIndex(({ type }) => scenes.some(({ cue }) => cue === type));
  const cued = scenes.find(({ cue }) => cue && cue === events[cuedAt]?.type)?.title;
  useEffect(() => {
    if (cuedAt >= 0) setPlace((place) => (place.held ? place : { showing: cued }));
  }, [cuedAt, cued]);
  if (hasEnded(board)) return <Story announcements={news.filter(({ announced, current }) => announced && current)} />;
  const scene = scenes.find(({ title }) => title === showing) ?? at(scenes, 0);
  const moveOn = (): void => {
    if (held !== scene.title) setPlace({ showing: at(scenes, (scenes.indexOf(scene) + 1) % scenes.length).title });
  };
  return (
    <div className="cu-wall">
      <header>
        <p className="cu-wall-round">
          {hasBegun(board) ? `Round ${board.round} of ${board.rounds}` : 'Crisis: Unknown'}
        </p>
        <h1>{PHASES[board.phase].name}</h1>
        {deadline && <Clock deadline={deadline} />}
        <dl>
          {directionsFor(board).map(([who, where]) => (
            <div key={say(who)}>
              <dt>{say(who)}</dt>
              <dd>{say(where)}</dd>
            </div>
          ))}
        </dl>
      </header>
      <nav aria-label="Scenes">
        {scenes.map(({ title }) => (
          <button
            key={title}
            type="button"
            aria-current={title === scene.title}
            aria-pressed={title === held}
            onClick={() => setPlace({ showing: title, held: title === held ? undefined : title })}
          >
            {title}
          </button>
        ))}
      </nav>
      <section key={scene.title} className="cu-scene" aria-label={scene.title}>
        <Pages ms={SCENE_MS} onDone={moveOn}>
          <scene.Scene />
        </Pages>
      </section>
      <Ticker news={news} />
      <Each of={modules.map(({ Overlay }) => Overlay)} />
    </div>
  );
}

function Clock({ deadline }: { deadline: Deadline }): ReactNode {
  const { face, left } = useClockFace(deadline);
  const closing = left <= LAST_MINUTE;
  useEffect(() => {
    if (closing) chime('turn');
  }, [closing]);
  return (
    <p
      className={classes('cu-wall-clock', closing && 'is-closing', left >= LONG_CLOCK && 'is-long')}
      role="timer"
      aria-label="Time left"
    >
      {face}
    </p>
  );
}
