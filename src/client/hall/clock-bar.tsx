import { Coffee, Hourglass, Pause, Play, WifiOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { listed, signed } from '../../engine/words.ts';
import { REHEARSAL_SPEED } from '../../protocol/limits.ts';
import { isClosed } from '../../protocol/messages.ts';
import { describeSchedule } from '../days/words.ts';
import { Button } from '../kit/button.tsx';
import { classes } from '../kit/classes.ts';
import type { Timetable } from '../kit/contract.ts';
import { Countdown, useNow } from '../kit/countdown.tsx';
import { PAUSE_REASONS, resumeWords } from '../table/banners.tsx';
import type { SessionProps } from '../table/session.ts';
import { distinctionsOf } from '../table-title.ts';
import { type Attendee, attendees, statusOf } from './attendance.ts';
import { SittingButton } from './sitting-button.tsx';

const EXTENSIONS = {
  live: [-1, 1, 5].map((minutes) => ({ label: `${signed(minutes)} min`, seconds: minutes * 60 })),
  daily: [1, 24].map((hours) => ({ label: `${signed(hours)} h`, seconds: hours * 3600 })),
};
/** Any more people than this are counted and not named. */
const MOST_NAMED = 4;

interface ClockBarProps extends SessionProps {
  timetable: Timetable;
  /** Shows the people that an alert is about. */
  onAlert(): void;
  children: ReactNode;
}

export function ClockBar({ session, timetable, onAlert, children }: ClockBarProps): ReactNode {
  const { parts, connection } = session;
  const { paused, pace, seats, status, sitting, schedule } = parts.table;
  const { phase, clock, deadline } = timetable;
  const timed = pace !== 'instant' && status === 'playing';
  const people = attendees(seats);
  const offline = people.filter((one) => one.seats.some((seat) => statusOf(parts, seat) === 'offline'));
  const awaited = people.filter((one) =>
    one.seats.some((seat) => !seats[seat]?.bot && parts.oversight?.waitingFor.includes(seat)),
  );
  return (
    <section className={classes('clock-bar spread wrap', paused && 'is-paused')} aria-label="Clock">
      <div className="clock-bar-time spread">
        <div>
          <h2>{phase}</h2>
          <p className="muted">
            {distinctionsOf(parts.table).map((words) => (
              <span key={words} className="mark mark-house">
                {words}
              </span>
            ))}
            {schedule
              ? describeSchedule(schedule)
              : sitting?.endsAfter
                ? `This sitting ends after round ${sitting.endsAfter}`
                : timed &&
                  paused !== 'adjourned' && (
                    <Forecast {...timetable} speed={pace === 'rehearsal' ? REHEARSAL_SPEED : 1} />
                  )}
          </p>
        </div>
        {deadline && <Countdown deadline={deadline} />}
      </div>
      <div className="clock-bar-buttons wrap">
        {(timed || paused) && (
          <Button
            tone={paused ? 'primary' : undefined}
            onClick={() => connection.command({ type: paused ? 'resume' : 'pause' })}
          >
            {paused ? <Play size={18} /> : <Pause size={18} />} {paused ? resumeWords(paused) : 'Pause'}
          </Button>
        )}
        {status === 'playing' && !isClosed(paused) && (
          <Button onClick={() => connection.command({ type: 'pause', close: true })}>
            <Coffee size={18} /> Close for a break
          </Button>
        )}
        {deadline &&
          EXTENSIONS[schedule ? 'daily' : 'live'].map(({ label, seconds }) => (
            <Button key={label} onClick={() => connection.command({ type: 'extend', clock, seconds })}>
              {label}
            </Button>
          ))}
        <SittingButton session={session} />
        {children}
      </div>
      <div className="clock-bar-alerts row wrap" role="status">
        {paused && <strong>{PAUSE_REASONS[paused]}</strong>}
        {awaited.length > 0 && paused !== 'adjourned' && (
          <button type="button" className="inline-row" onClick={onAlert}>
            <Hourglass size={16} /> Waiting for {named(awaited)}
          </button>
        )}
        {offline.length > 0 && status === 'playing' && !schedule && paused !== 'adjourned' && (
          <button type="button" className="inline-row error" onClick={onAlert}>
            <WifiOff size={16} /> Offline: {named(offline)}
          </button>
        )}
      </div>
    </section>
  );
}

function Forecast({ deadline, secondsAfter, speed }: Timetable & { speed: number }): ReactNode {
  const now = useNow();
  const leftMs = deadline ? Math.max(0, deadline.endsAt - (deadline.pausedAt ?? now)) : 0;
  const finish = new Date(now + leftMs + (secondsAfter * 1000) / speed);
  return `Finishes at about ${finish.toLocaleTimeString([], { hour: 'numeric', minute: '2-digit' })}`;
}

function named(people: readonly Attendee[]): string {
  return people.length > MOST_NAMED ? `${people.length} people` : listed(people.map(({ name }) => name));
}
