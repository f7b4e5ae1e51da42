import { type ReactNode, useState } from 'react';
import type { Schedule } from '../../protocol/schedule.ts';
import { Button } from '../kit/button.tsx';
import { Sheet } from '../kit/sheet.tsx';
import type { SessionProps } from '../table/session.ts';
import { NoticesSheet } from './notices-sheet.tsx';
import { ScheduleField } from './schedule-field.tsx';
import { describeSchedule } from './words.ts';

/** How a table that is played over days keeps time, with the ways to be told of it and, for its host, to change it. */
export function TableSchedule({ session }: SessionProps): ReactNode {
  const { parts, connection } = session;
  const { schedule, status, paused } = parts.table;
  const [sheet, setSheet] = useState<'notices' | 'schedule'>();
  const close = (): void => setSheet(undefined);
  if (!schedule || status === 'finished') return null;
  return (
    <section className="panel stack" aria-label="Play over days">
      <h2>Play over days</h2>
      <p>{describeSchedule(schedule)}.</p>
      <p className="muted">
        Miss a deadline and your draft is played, or else an autopilot’s move. Miss two and a bot stands in until you
        look in again.
      </p>
      <div className="wrap">
        {parts.you.self && (
          <Button tone="primary" onClick={() => setSheet('notices')}>
            Notices
          </Button>
        )}
        {parts.you.host && <Button onClick={() => setSheet('schedule')}>Change the deadlines</Button>}
        {parts.you.host && status === 'playing' && !paused && (
          <Button onClick={() => connection.command({ type: 'pause' })}>Pause for a holiday</Button>
        )}
      </div>
      {sheet === 'notices' && <NoticesSheet session={session} onClose={close} />}
      {sheet === 'schedule' && <ChangeSchedule session={session} schedule={schedule} onClose={close} />}
    </section>
  );
}

function ChangeSchedule(props: SessionProps & { schedule: Schedule; onClose(): void }): ReactNode {
  const { session, onClose } = props;
  const [schedule, setSchedule] = useState(props.schedule);
  const save = async (): Promise<void> => {
    if (await session.connection.command({ type: 'set-schedule', schedule })) onClose();
  };
  return (
    <Sheet title="Change the deadlines" onClose={onClose} stacked>
      <ScheduleField value={schedule} onChange={setSchedule} />
      {session.parts.table.status === 'playing' && <p className="muted">The turn under way is never cut short.</p>}
      <Button tone="primary" disabled={session.unanswered > 0} onClick={save}>
        Save
      </Button>
    </Sheet>
  );
}
