import './projector.css';
import { type ReactNode, useEffect, useState } from 'react';
import { classes } from '../../../../client/kit/classes.ts';
import type { Deadline } from '../../../../client/kit/contract.ts';
import { minutesAndSeconds, useSecondsLeft } from '../../../../client/kit/countdown.tsx';
import { chime } from '../../../../client/kit/sound.ts';
import { at } from '../../../../engine/lists.ts';
import { phaseClock } from '../../public/clocks.ts';
import { headlineOf } from '../../public/headlines.ts';
import { PHASE_NAMES, type Phase } from '../../public/terms.ts';
import { useHall } from '../parts/hall.tsx';
import { useSeat } from '../parts/seat.tsx';
import { CrisisBulletin } from '../world/crisis.tsx';
import { scenesFor } from './scenes.tsx';
import { Story } from './story.tsx';

const SCENE_MS = 14_000;
const HEADLINE_MS = 7000;
const BULLETIN_MS = 45_000;
const LAST_MINUTE = 60;
/** How many of the latest headlines take turns. */
const HEADLINES_IN_TURN = 5;

const DIRECTIONS: Partial<Record<Phase, [who: string, where: string][]>> = {
  briefing: [['Everyone', 'Your team’s table']],
  planning: [
    ['Intelligence, Lobbyists', 'Anywhere'],
    ['Everyone else', 'Your team’s table'],
  ],
  sheets: [['Everyone', 'Stand by for Play']],
  play: [
    ['Representatives', 'Security Council'],
    ['Commanders', 'World map'],
    ['Markets Officers', 'Markets'],
    ['Partnerships Officers', 'Your pair’s table'],
    ['Intelligence, Lobbyists', 'Anywhere'],
  ],
  results: [['Everyone', 'Back to your team’s table']],
};

/** The hall's big screen. Scenes take turns beside the clock, and a click holds one. */
export function Projector(): ReactNode {
  const { board } = useHall();
  const deadline = useSeat().clocks[phaseClock(board)];
  const scenes = scenesFor(board);
  const turn = useTurn(SCENE_MS);
  const [held, setHeld] = useState<string>();
  if (board.phase === 'epilogue' || board.phase === 'over') return <Story />;
  const scene = scenes.find(({ title }) => title === held) ?? at(scenes, turn % scenes.length);
  return (
    <div className="cu-wall">
      <header>
        <p className="cu-wall-round">
          {board.phase === 'briefing' ? 'Crisis: Unknown' : `Round ${board.round} of ${board.rounds}`}
        </p>
        <h1>{PHASE_NAMES[board.phase]}</h1>
        {deadline && <Clock deadline={deadline} />}
        <dl>
          {DIRECTIONS[board.phase]?.map(([who, where]) => (
            <div key={who}>
              <dt>{who}</dt>
              <dd>{where}</dd>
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
            onClick={() => setHeld(title === held ? undefined : title)}
          >
            {title}
          </button>
        ))}
      </nav>
      <section key={scene.title} className="cu-scene" aria-label={scene.title}>
        <scene.Scene />
      </section>
      <Ticker />
      <Bulletin />
    </div>
  );
}

function Clock({ deadline }: { deadline: Deadline }): ReactNode {
  const left = useSecondsLeft(deadline);
  const closing = left <= LAST_MINUTE;
  useEffect(() => {
    if (closing) chime('turn');
  }, [closing]);
  return (
    <p className={classes('cu-wall-clock', closing && 'is-closing')} role="timer" aria-label="Time left">
      {minutesAndSeconds(left)}
    </p>
  );
}

/** This phase's last announcement, or else the latest headlines in turn. */
function Ticker(): ReactNode {
  const { events, reference } = useHall();
  const turn = useTurn(HEADLINE_MS);
  const latest = events.findLast(({ type }) => type === 'announcement' || type === 'phase');
  const headlines = events
    .flatMap((event) => headlineOf(event, reference)?.text ?? [])
    .slice(-HEADLINES_IN_TURN)
    .toReversed();
  const announced =
    latest?.type === 'announcement' && (turn % 2 === 0 || latest === events.at(-1) || headlines.length === 0);
  const text = announced ? latest.text : (headlines[turn % headlines.length] ?? reference.title);
  return (
    <footer className={classes(announced && 'is-announcement')}>
      <b>{announced ? 'Control' : 'News'}</b>
      <p key={text}>{text}</p>
    </footer>
  );
}

/** The crisis takes over the screen for a while when it breaks. */
function Bulletin(): ReactNode {
  const { board, events } = useHall();
  const fresh = events.findLast(({ type }) => type === 'crisis' || type === 'phase')?.type === 'crisis';
  const [over, setOver] = useState(false);
  useEffect(() => {
    if (!fresh) return undefined;
    chime('end');
    const timer = setTimeout(() => setOver(true), BULLETIN_MS);
    return () => {
      clearTimeout(timer);
      setOver(false);
    };
  }, [fresh]);
  if (!fresh || over || !board.crisis) return null;
  return (
    <div className="cu-alarm" role="alert">
      <CrisisBulletin crisis={board.crisis} title={<h2>{board.crisis.title}</h2>} />
    </div>
  );
}

/** Counts up, once every so often. */
function useTurn(ms: number): number {
  const [turn, setTurn] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTurn((last) => last + 1), ms);
    return () => clearInterval(timer);
  }, [ms]);
  return turn;
}
