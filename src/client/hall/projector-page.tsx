import { awaitsHistory, type SessionProps, type TableSession } from '../table/session.ts';
import { TablePictures } from '../table-pictures.tsx';
import './projector.css';
import { Pause, WifiOff } from 'lucide-react';
import { type ReactNode, useCallback, useEffect, useState } from 'react';
import { count, must } from '../../engine/lists.ts';
import type { MatchRef } from '../../protocol/messages.ts';
import { api, useLoaded } from '../api.ts';
import type { Key } from '../keyring.ts';
import { useAwake } from '../kit/awake.ts';
import { Button } from '../kit/button.tsx';
import type { HallScreens } from '../kit/contract.ts';
import { minutesAndSeconds, serverNow, useNow } from '../kit/countdown.tsx';
import { chime } from '../kit/sound.ts';
import { Invite } from '../lobby/invite.tsx';
import { manifestOf } from '../manifests.ts';
import { DeadEnd, Loading } from '../notices.tsx';
import { usePage } from '../page.tsx';
import { PAUSE_REASONS } from '../table/banners.tsx';
import { useTableProps } from '../table/table-props.ts';
import { useConnection } from '../table/use-connection.ts';
import { distinctionsOf, tableTitle } from '../table-title.ts';
import { teamsOf } from './attendance.ts';

/** Its token stays in the address and out of storage, so it can share a browser with the console. */
export function ProjectorPage({ code }: { code: string }): ReactNode {
  const { value: held, error } = useLoaded(
    useCallback(async (): Promise<Key> => {
      const room = await api<MatchRef>(`/codes/${encodeURIComponent(code)}`);
      return { ...room, token: location.hash.slice(1) || undefined };
    }, [code]),
  );
  if (error) return <DeadEnd message={error} />;
  return held ? (
    <TablePictures table={held}>
      <Connected held={held} />
    </TablePictures>
  ) : (
    <Loading />
  );
}

function Connected({ held }: { held: Key }): ReactNode {
  const { feed, connection } = useConnection(held);
  const { parts, denied, connected } = feed;
  const manifest = parts && manifestOf(parts.table.game);
  usePage(parts ? tableTitle('Projector', parts.table) : 'Projector', manifest?.id);
  useAwake(!denied);
  if (denied) return <DeadEnd message="This projector’s link has been revoked." />;
  if (!parts || !manifest || !connection) return <Loading what="Connecting" />;
  const session: TableSession = { ...feed, parts, held, manifest, connection };
  const { status, paused } = parts.table;
  const distinctions = distinctionsOf(parts.table).join(' · ');
  return (
    <main className="projector column">
      {distinctions && <p className="projector-distinctions">{distinctions}</p>}
      {connected ? (
        paused && (
          <p className="projector-notice row" role="status">
            <Pause /> {PAUSE_REASONS[paused]}
          </p>
        )
      ) : (
        <Stale />
      )}
      <div className="projector-screen">
        {status === 'lobby' ? <Arrivals session={session} /> : <Game session={session} />}
      </div>
      <Switch />
    </main>
  );
}

function Stale(): ReactNode {
  const [since] = useState(serverNow);
  const seconds = Math.max(0, Math.round((useNow() - since) / 1000));
  return (
    <p className="projector-notice is-stale row" role="alert">
      <WifiOff /> No connection. This screen is out of date by {minutesAndSeconds(seconds)}.
    </p>
  );
}

/** Browsers allow sound and a full screen only after a touch. */
function Switch(): ReactNode {
  const [on, setOn] = useState(false);
  const switchOn = (): void => {
    setOn(true);
    chime('turn');
    document.documentElement.requestFullscreen?.().catch(() => undefined);
  };
  return (
    !on && (
      <Button tone="primary" className="projector-switch" onClick={switchOn}>
        Sound on, full screen
      </Button>
    )
  );
}

function Arrivals({ session: { parts, manifest, held } }: SessionProps): ReactNode {
  const { seats, hall } = parts.table;
  const here = (seat: number): boolean => (seats[seat]?.person?.attends ?? 'expected') !== 'expected';
  return (
    <div className="arrivals">
      <div className="stack">
        <h1>{manifest.title}</h1>
        {hall?.openSeats ? <Invite code={held.code} /> : <p>Scan the code on your badge, or ask at the desk.</p>}
      </div>
      <ul className="plain-list">
        {teamsOf(seats).map((team) => (
          <li key={team.name}>
            {team.name}
            <span role="img" aria-label={`${count(team.seats, here)} of ${team.seats.length} here`}>
              {team.seats.map((seat) => (
                <i key={seat} className={here(seat) ? 'is-here' : undefined} />
              ))}
            </span>
          </li>
        ))}
      </ul>
    </div>
  );
}

function Game({ session }: SessionProps): ReactNode {
  const { load } = session.manifest;
  const { value: loaded, error } = useLoaded(
    useCallback(async () => {
      const screens = await load();
      return { screens, hall: await must(screens.loadHall)() };
    }, [load]),
  );
  if (error) return <DeadEnd message="This game has no projector screen, or it could not be loaded." />;
  if (!loaded || awaitsHistory(session, loaded.screens)) return <Loading />;
  return <LoadedGame session={session} hall={loaded.hall} />;
}

function LoadedGame({ session, hall }: SessionProps & { hall: HallScreens }): ReactNode {
  const props = useTableProps(session, undefined);
  const { phase } = hall.timetable(props);
  useEffect(() => {
    if (phase) chime('phase');
  }, [phase]);
  return <hall.Projector {...props} />;
}
