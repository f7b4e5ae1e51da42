import { MapPin } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { Countdown } from '../../../client/kit/countdown.tsx';
import { Explain } from '../../../client/kit/explain.tsx';
import { chime } from '../../../client/kit/sound.ts';
import { range } from '../../../engine/lists.ts';
import { listed } from '../../../engine/words.ts';
import { phaseClock } from '../../../megagame/public/phases.ts';
import { paperName, pressIdAmong } from '../modules/press/public/papers.ts';
import { PHASES } from '../phases.ts';
import { seatsOf } from '../public/board.ts';
import { POST_NAMES, postsOf } from '../public/whereabouts.ts';
import { ROLES } from '../roles.ts';
import { useFacts } from './parts/facts.tsx';
import { useSeat } from './parts/seat.tsx';
import { Emblem } from './parts/team.tsx';
import { Ready } from './ready.tsx';

/** Who you are, where to be and how long is left. Over days there is nowhere to be, and a deadline needs that room. */
export function StatusBar({ withReady }: { withReady: boolean }): ReactNode {
  const { board, say } = useFacts();
  const { view, clocks, replay } = useSeat();
  const { round, rounds, phase } = board;
  const post = view.seat && (postsOf(view.seat.roles, board)[0] ?? 'anywhere');
  const deadline = clocks[phaseClock(board)];
  const inRound = PHASES[phase].part === 'round';
  usePhaseChime(replay ? undefined : `${phase} ${board.stage}`);
  return (
    <section className="cu-status row" aria-label="Role and round">
      <Identity />
      <div className="cu-status-words" role="status">
        <strong>
          {inRound && `Round ${round} of ${rounds} · `}
          {PHASES[phase].name}
        </strong>
        {board.daily ? (
          deadline && (
            <span className="cu-deadline">
              Deadline <Countdown deadline={deadline} />
            </span>
          )
        ) : (
          <span>
            <MapPin size={13} /> {post ? say(POST_NAMES[post]) : 'Watching from the gallery'}
          </span>
        )}
      </div>
      {inRound && (
        <span className="cu-rounds" aria-hidden="true">
          {range(rounds).map((index) => (
            <i key={index} data-when={Math.sign(index + 1 - round)} />
          ))}
        </span>
      )}
      {deadline && !board.daily && <Countdown deadline={deadline} />}
      {withReady && <Ready />}
    </section>
  );
}

function usePhaseChime(phase: string | undefined): void {
  const chimedFor = useRef(phase);
  useEffect(() => {
    if (chimedFor.current !== phase) chime('phase');
    chimedFor.current = phase;
  }, [phase]);
}

function Identity(): ReactNode {
  const { board, reference, names, say } = useFacts();
  const { seat } = useSeat().view;
  if (!seat) return null;
  const { team, newsdesk } = seat;
  const name = newsdesk ? paperName(newsdesk.paper) : names.team(team);
  const roles =
    team !== null && seatsOf(board, team).length === 1
      ? 'The whole team'
      : listed(seat.roles.map((role) => say(ROLES[role].name)));
  const duties = seat.roles.map((role) => <p key={role}>{say(ROLES[role].duty)}</p>);
  return (
    <Explain className="cu-identity row" title={`${name}: ${roles}`} detail={duties}>
      <Emblem team={team ?? pressIdAmong([...reference.nations, ...reference.corporations])} />
      <span>
        <bdi>{name}</bdi>
        <small>{roles}</small>
      </span>
    </Explain>
  );
}
