import type { SessionProps } from '../table/session.ts';
import './rooms.css';
import { Headphones, Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { admits } from '../../engine/stations.ts';
import type { Station } from '../../engine/types.ts';
import { listed } from '../../engine/words.ts';
import { LIMITS } from '../../protocol/limits.ts';
import type { MeetingRoom } from '../../protocol/messages.ts';
import { Button } from '../kit/button.tsx';
import { useKept } from '../kit/kept.ts';
import { Tabs } from '../kit/tabs.tsx';
import { TextForm } from '../kit/text-form.tsx';
import { Chat } from '../table/chat.tsx';
import { type Attendee, attendees } from './attendance.ts';

/** Online play: the room that this viewer is in, the way to the others, and who is where. */
export function Rooms({ session, log }: SessionProps & { log: ReactNode }): ReactNode {
  const { parts, connection } = session;
  const rooms = parts.rooms ?? [];
  const { actors, person } = parts.you;
  const facilitates = actors.includes('facilitator');
  const [tab, setTab] = useKept<string | undefined>('rooms:tab', undefined);
  const [lookingInto, setLookingInto] = useKept<string | undefined>('rooms:looking-into', undefined);
  const here = rooms.find(({ id, people }) =>
    facilitates ? id === lookingInto : person !== null && people.includes(person),
  );
  const stations = actors.flatMap((actor) => (actor === 'facilitator' ? [] : (parts[`station:${actor}`] ?? [])));
  const people = attendees(parts.table.seats);
  const go = async (room: string | undefined): Promise<void> => {
    if (facilitates) setLookingInto(room);
    if (facilitates || (room && (await connection.command({ type: 'go', room })))) setTab('Room');
  };
  const way: Way = { rooms, people, here, admits: (room) => facilitates || admits(stations, room), go };
  const tabs = [
    { title: 'Room', panel: <Room session={session} way={way} stations={stations} /> },
    { title: 'Go to', panel: <RoomList session={session} way={way} facilitates={facilitates} /> },
    ...(parts.table.schedule ? [] : [{ title: 'Find', panel: <Finder session={session} way={way} /> }]),
    { title: 'Log', panel: log },
  ];
  return (
    <div className="talk rooms">
      <Tabs label="Rooms" tabs={tabs} value={tab} onChange={setTab} />
    </div>
  );
}

interface Way {
  rooms: readonly MeetingRoom[];
  people: readonly Attendee[];
  here: MeetingRoom | undefined;
  admits(room: string): boolean;
  /** With no room, a facilitator goes back to speaking to everyone. */
  go(room: string | undefined): void;
}

function Room({ session, way, stations }: SessionProps & { way: Way; stations: readonly Station[] }): ReactNode {
  const { parts, connection } = session;
  const { here } = way;
  const voice = here && (parts.organising?.voiceLinks[here.id] ?? parts[`voice:${here.id}`]);
  const silence = stations.find((station) => station.room === here?.id && station.silence)?.silence;
  return (
    <div className="room column">
      <div className="room-sign spread">
        <h2>{here?.name ?? 'Everyone'}</h2>
        {voice && (
          <a className="button" href={voice} target="_blank" rel="noreferrer">
            <Headphones size={18} /> Voice
          </a>
        )}
      </div>
      {here && <p className="muted">{namesIn(here, way)}</p>}
      {here?.readers && parts.you.person !== null && !parts.organising && !here.readers.includes(parts.you.person) && (
        <p className="muted">You see only your own messages here. An answer will come to your team’s room.</p>
      )}
      {here && (parts.organising || parts.you.host) && (
        <details key={here.id}>
          <summary>Voice link</summary>
          <TextForm
            label="Address of its call"
            verb="Set"
            longest={LIMITS.linkLength}
            onSubmit={(link) => connection.command({ type: 'set-voice', room: here.id, link })}
          />
          {voice && (
            <Button tone="quiet" onClick={() => connection.command({ type: 'set-voice', room: here.id, link: null })}>
              Remove it
            </Button>
          )}
        </details>
      )}
      <Chat key={here?.id} session={session} room={here?.id} silence={silence} />
    </div>
  );
}

function RoomList({ session, way, facilitates }: SessionProps & { way: Way; facilitates: boolean }): ReactNode {
  const open = way.rooms.filter(({ id }) => way.admits(id));
  const shut = way.rooms.filter(({ id }) => !way.admits(id));
  return (
    <ul className="plain-list room-list">
      {facilitates && (
        <li>
          <button type="button" onClick={() => way.go(undefined)}>
            <strong>Everyone</strong>
          </button>
        </li>
      )}
      {shut.length > 0 && <li className="muted">In this phase your role keeps you out of the locked rooms.</li>}
      {[...open, ...shut].map((room) => (
        <li key={room.id}>
          <button
            type="button"
            aria-current={room === way.here}
            disabled={!way.admits(room.id)}
            onClick={() => way.go(room.id)}
          >
            <strong>
              {room.name} {!way.admits(room.id) && <Lock size={14} />}
            </strong>
            <span className="muted">{namesIn(room, way)}</span>
            {room.readers && <LastWords session={session} room={room.id} />}
          </button>
        </li>
      ))}
    </ul>
  );
}

/** Over days a message may wait in any of a person's rooms, so the list shows the latest in each. */
function LastWords({ session, room }: SessionProps & { room: string }): ReactNode {
  const line = session.chat.findLast((said) => said.room === room && said.from !== null);
  if (!line) return null;
  return (
    <span className="ellipsis">
      <bdi translate="no">{line.from}</bdi>: <bdi>{line.text}</bdi>
    </span>
  );
}

function Finder({ session: { parts }, way }: SessionProps & { way: Way }): ReactNode {
  const [typed, setTyped] = useKept('rooms:find', '');
  const entries = way.people.map(({ id, name, team, seats }) => ({
    id,
    name,
    post: `${listed(seats.map((seat) => parts.table.seats[seat]?.role ?? ''))}, ${team?.name}`,
    room: way.rooms.find(({ people }) => people.includes(id)),
  }));
  const words = typed.toLowerCase().split(/\s+/);
  const found = entries.filter(({ name, post }) =>
    words.every((word) => `${name} ${post}`.toLowerCase().includes(word)),
  );
  return (
    <div className="room column">
      <input
        type="search"
        aria-label="Find someone"
        placeholder="A name, team or role"
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
      />
      <ul className="plain-list room-list">
        {found.map(({ id, name, post, room }) => (
          <li key={id}>
            <button type="button" disabled={!room || !way.admits(room.id)} onClick={() => way.go(room?.id)}>
              <strong>
                <bdi translate="no">{name}</bdi> · {room?.name ?? 'Not here yet'}
              </strong>
              <span className="muted">{post}</span>
            </button>
          </li>
        ))}
        {found.length === 0 && <li className="muted">Nobody matches.</li>}
      </ul>
    </div>
  );
}

function namesIn(room: MeetingRoom, { people }: Way): string {
  const names = listed(people.filter(({ id }) => (room.readers ?? room.people).includes(id)).map(({ name }) => name));
  return room.readers ? `Read by ${names || 'nobody'}` : names || 'Nobody is here';
}
