import { BotLevel } from '../lobby/bot-level.tsx';
import { Invite } from '../lobby/invite.tsx';
import type { SessionProps } from '../table/session.ts';
import './check-in.css';
import {
  Bot,
  CircleCheck,
  CircleDashed,
  Clock,
  Hourglass,
  type LucideIcon,
  NotebookPen,
  Smartphone,
  WifiOff,
} from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { count } from '../../engine/lists.ts';
import type { Seat } from '../../engine/types.ts';
import { choiceOf, SettingField } from '../home/setting-field.tsx';
import { Button } from '../kit/button.tsx';
import { classes } from '../kit/classes.ts';
import { isShort } from '../plan/heads.ts';
import { type SeatStatus, STATUS_NAMES, statusOf, teamsOf } from './attendance.ts';
import { Refit, WalkIn } from './head-count.tsx';
import { Paperwork } from './paperwork.tsx';
import { Repair } from './repair.tsx';
import { RoomsSetting } from './rooms-setting.tsx';
import { Roster } from './roster.tsx';
import { SeatSheet } from './seat-sheet.tsx';
import { Unseated } from './unseated.tsx';

const ICONS: Record<SeatStatus, LucideIcon> = {
  here: CircleCheck,
  offline: WifiOff,
  paper: NotebookPen,
  swapping: Smartphone,
  expected: Clock,
  autopilot: Bot,
  free: CircleDashed,
};

interface CheckInProps extends SessionProps {
  /** Opens the game as a seat sees it. */
  onSee?(seat: Seat): void;
  /** Further buttons for the toolbar. */
  children?: ReactNode;
}

/** The board of all seats: who is here, and who play is waiting for. */
export function CheckIn({ session, onSee, children }: CheckInProps): ReactNode {
  const { parts } = session;
  const { seats, status } = parts.table;
  // By its place's id, since a new plan renumbers the seats.
  const [chosenId, setChosenId] = useState<string>();
  const chosen = seats.findIndex(({ id }) => chosenId !== undefined && id === chosenId);
  const replans = status === 'lobby' && parts.table.plan !== null;
  const [tool, setTool] = useState<'roster' | 'paperwork' | 'repair' | 'walk-in'>();
  const closeTool = (): void => setTool(undefined);
  const statuses = seats.map((_, seat) => statusOf(parts, seat));
  return (
    <section className="stack check-in" aria-label="Seats">
      <div className="check-in-bar spread wrap">
        <ul className="plain-list head-count spread wrap">
          {Object.entries(ICONS).map(([kind, Icon]) => {
            const total = count(statuses, (one) => one === kind);
            return (
              (total > 0 || kind === 'here') && (
                <li key={kind} className={`row is-${kind}`}>
                  <Icon size={16} /> <strong>{total}</strong> {STATUS_NAMES[kind as SeatStatus].toLowerCase()}
                </li>
              )
            );
          })}
        </ul>
        <div className="actions">
          {status !== 'finished' && <Button onClick={() => setTool('roster')}>Import a roster</Button>}
          <Button onClick={() => setTool('paperwork')}>Print and export</Button>
          {replans && <Button onClick={() => setTool('walk-in')}>Add someone</Button>}
          {status !== 'finished' && (!replans || isShort(parts.table)) && (
            <Button onClick={() => setTool('repair')}>{replans ? 'Fit to those here' : 'Repair the cast'}</Button>
          )}
          {children}
        </div>
      </div>
      <div className="cast">
        {teamsOf(seats).map((team) => (
          <section key={team.name} className="cast-team framed" aria-label={team.name}>
            <h3>{team.name}</h3>
            {team.seats.map((seat) => (
              <SeatTile key={seat} session={session} seat={seat} onChoose={() => setChosenId(seats[seat]?.id)} />
            ))}
          </section>
        ))}
      </div>
      <Unseated session={session} />
      {chosen >= 0 && (
        <SeatSheet session={session} seat={chosen} onSee={onSee} onClose={() => setChosenId(undefined)} />
      )}
      {tool === 'roster' && <Roster session={session} onClose={closeTool} />}
      {tool === 'paperwork' && <Paperwork session={session} onClose={closeTool} />}
      {tool === 'repair' &&
        (replans ? <Refit session={session} onClose={closeTool} /> : <Repair session={session} onClose={closeTool} />)}
      {tool === 'walk-in' && <WalkIn session={session} onClose={closeTool} />}
    </section>
  );
}

function SeatTile({ session: { parts }, seat, onChoose }: SessionProps & { seat: Seat; onChoose(): void }): ReactNode {
  const { role, name, person } = parts.table.seats[seat] ?? {};
  const status = statusOf(parts, seat);
  const Icon = ICONS[status];
  const awaited = status !== 'autopilot' && parts.oversight?.waitingFor.includes(seat);
  return (
    <button type="button" className={classes('cast-seat row', `is-${status}`)} onClick={onChoose}>
      <Icon size={18} />
      <span>
        <small>{role}</small>
        {person && <bdi translate="no">{name} </bdi>}
        <em className={classes(status === 'here' && 'visually-hidden')}>{STATUS_NAMES[status]}</em>
      </span>
      {awaited && <Hourglass size={16} role="img" aria-hidden={false} aria-label="has not submitted" />}
    </button>
  );
}

export function HallSettings({ session }: SessionProps): ReactNode {
  const { parts, held, connection } = session;
  const { openSeats } = parts.table.hall ?? {};
  const claims = choiceOf(
    'A free seat needs',
    [
      ['table', 'The table code'],
      ['seat', 'Its own code'],
    ],
    'With the table code, anyone can pick a free seat until the start. For a seat that is kept, or in play, they must ask.',
  );
  return (
    <section className="panel stack">
      <h2>Letting people in</h2>
      <Invite code={held.code} />
      <SettingField
        setting={claims}
        value={openSeats ? 'table' : 'seat'}
        onChange={(value) => connection.command({ type: 'set-hall', openSeats: value === 'table' })}
      />
      <RoomsSetting session={session} />
      <BotLevel session={session} />
    </section>
  );
}
