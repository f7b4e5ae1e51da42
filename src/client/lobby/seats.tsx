import { Bot, Crown, UserX } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Seat } from '../../engine/types.ts';
import type { PersonInfo, SeatInfo } from '../../protocol/messages.ts';
import { useGameInfo } from '../api.ts';
import { passesOf } from '../keyring.ts';
import { Button, IconButton } from '../kit/button.tsx';
import { classes } from '../kit/classes.ts';
import { Player } from '../kit/player.tsx';
import { Confirm } from '../kit/sheet.tsx';
import { ON_DEVICE } from '../kit/site.ts';
import { isSteward } from '../table/admissions.tsx';
import type { SessionProps } from '../table/session.ts';
import { MutePerson } from '../teacher/entry.tsx';

/** Every seat, by team where there are teams, with what this viewer may do about each. */
export function Seats({ session }: SessionProps): ReactNode {
  const { seats } = session.parts.table;
  const levels = useGameInfo(session.manifest.id)?.bots ?? [];
  const teams = [...new Set(seats.map((seat) => seat.team?.name))];
  return teams.map((team) => (
    <div key={team ?? 'table'}>
      {team && <h3 className="eyebrow">{team}</h3>}
      <ul className="plain-list seats" aria-label="Seats">
        {[...seats.entries()].map(
          ([seat, info]) =>
            info.team?.name === team && (
              <SeatRow key={seat} session={session} seat={seat} info={info} levels={levels} />
            ),
        )}
      </ul>
    </div>
  ));
}

interface SeatRowProps extends SessionProps {
  seat: Seat;
  info: SeatInfo;
  levels: readonly string[];
}

function SeatRow({ session, seat, info, levels }: SeatRowProps): ReactNode {
  const { parts, held, connection } = session;
  const { status } = parts.table;
  const yours = parts.you.actors.includes(seat);
  const online = parts.presence.online.includes(seat);
  const empty = !info.person && !info.bot;
  const manages = (parts.you.host || yours) && status !== 'finished';
  const fills = manages || (isSteward(parts) && !online && status !== 'finished');
  const hosts = info.person?.id === parts.table.host.id;
  const standIn = info.person && info.bot && 'A bot is standing in';
  const notes = [
    info.role,
    held.together && passesOf(held).some(({ who }) => who?.id === info.person?.id)
      ? !ON_DEVICE && 'On this device'
      : yours && 'You',
    hosts && !ON_DEVICE && 'Host',
    standIn,
    info.person && parts.moderating?.muted.includes(info.person.id) && 'Muted',
    info.person?.attends === 'device' && !online && !parts.table.schedule && 'Offline',
  ].filter(Boolean);
  const setBot = (level?: string): unknown => connection.command({ type: 'set-bot', seat, level });
  const teammate =
    info.team && parts.you.actors.some((own) => parts.table.seats[Number(own)]?.team?.id === info.team?.id);
  return (
    <li className={classes('seat row wrap', empty && 'is-empty', yours && 'is-yours')}>
      <span className="avatar centred" aria-hidden="true">
        {info.person ? [...info.name][0] : info.bot && <Bot size={18} />}
      </span>
      <div className="seat-name">
        <Player seat={info} online={online} />
        {notes.length > 0 && <p className="muted">{notes.join(' · ')}</p>}
      </div>
      <div className="seat-actions">
        {(status === 'lobby' || (status === 'playing' && teammate)) &&
          parts.you.person !== null &&
          !info.person &&
          parts.table.hall?.openSeats !== false && (
            <Button tone="quiet" onClick={() => connection.command({ type: 'sit', seat })}>
              {teammate ? 'Add role' : 'Sit here'}
            </Button>
          )}
        {fills && empty && !info.team && <Button onClick={() => setBot()}>Add bot</Button>}
        {manages && !info.person && info.bot && !info.team && (
          <select
            aria-label={`Level of ${info.name}`}
            value={info.bot}
            onChange={(event) => setBot(event.target.value)}
          >
            {levels.map((level) => (
              <option key={level}>{level}</option>
            ))}
          </select>
        )}
        {fills && status === 'playing' && !info.bot && <Button onClick={() => setBot()}>Hand to a bot</Button>}
        {yours && status === 'playing' && info.bot && (
          <Button onClick={() => connection.command({ type: 'reclaim', seat })}>Take back</Button>
        )}
        {info.person && <MutePerson session={session} person={{ id: info.person.id, name: info.name }} />}
        {parts.you.host &&
          !hosts &&
          !ON_DEVICE &&
          info.person?.attends === 'device' &&
          parts.table.facilitator === 'auto' &&
          !parts.table.rematch && <MakeHost session={session} person={{ id: info.person.id, name: info.name }} />}
        {manages && (status === 'lobby' && !info.autopilot ? !empty : info.person) && (
          <Vacate session={session} seat={seat} info={info} />
        )}
      </div>
    </li>
  );
}

export function MakeHost({ session: { parts, connection }, person }: SessionProps & { person: PersonInfo }): ReactNode {
  const [asking, setAsking] = useState(false);
  const label = `Make ${person.name} the host`;
  const left = parts.you.actors.includes('facilitator')
    ? 'stay a facilitator'
    : parts.you.person === null
      ? 'can still watch'
      : 'keep your seat';
  return (
    <>
      <IconButton label={label} onClick={() => setAsking(true)}>
        <Crown size={20} />
      </IconButton>
      {asking && (
        <Confirm
          title={`${label}?`}
          verb="Hand over"
          onConfirm={() => connection.command({ type: 'set-host', person: person.id })}
          onClose={() => setAsking(false)}
        >
          They will run the table, and only they can hand it back. You {left}.
        </Confirm>
      )}
    </>
  );
}

function Vacate({ session: { parts, connection }, seat, info }: Omit<SeatRowProps, 'levels'>): ReactNode {
  const [asking, setAsking] = useState(false);
  const yours = parts.you.actors.includes(seat);
  const inLobby = parts.table.status === 'lobby';
  const label = yours ? 'Give up this seat' : `Remove ${info.name}`;
  const vacate = (): unknown => connection.command({ type: 'vacate', seat });
  return (
    <>
      <IconButton label={label} onClick={() => (info.person ? setAsking(true) : vacate())}>
        <UserX size={20} />
      </IconButton>
      {asking && (
        <Confirm
          title={`${label}?`}
          verb={yours ? 'Give it up' : 'Remove'}
          onConfirm={vacate}
          onClose={() => setAsking(false)}
        >
          {!inLobby
            ? 'A bot will play on, and the seat will be nobody’s.'
            : parts.table.plan && !yours
              ? 'If the table is full, the game is planned again for one person fewer. Anyone can still join.'
              : 'The seat will be free for someone else.'}
        </Confirm>
      )}
    </>
  );
}
