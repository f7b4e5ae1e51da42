import './table.css';
import { lazy, type ReactNode, useCallback, useEffect, useState } from 'react';
import { useLoaded } from '../api.ts';
import { discard, type Key, passesOf, useKey } from '../keyring.ts';
import { Button } from '../kit/button.tsx';
import { Lobby } from '../lobby/lobby.tsx';
import { DeadEnd, Loading } from '../notices.tsx';
import { TablePictures } from '../table-pictures.tsx';
import { toast } from '../toasts.tsx';
import type { Feed } from './connection.ts';
import { type Entry, enter, forgetLink } from './entry.ts';
import { Connecting, Seated } from './seated.tsx';
import { useConnection } from './use-connection.ts';
import { useTable } from './use-table.ts';

const Stage = lazy(async () => ({ default: (await import('./stage.tsx')).Stage }));
const BadgeWelcome = lazy(async () => ({ default: (await import('../lobby/welcome.tsx')).BadgeWelcome }));
const VisitorWelcome = lazy(async () => ({ default: (await import('../lobby/welcome.tsx')).VisitorWelcome }));
const SharedDevice = lazy(async () => ({ default: (await import('../sharing/shared-device.tsx')).SharedDevice }));

export function TablePage({ typedCode }: { typedCode: string }): ReactNode {
  const { value: entry, error } = useLoaded(useCallback(() => enter(typedCode), [typedCode]));
  useEffect(() => {
    // A link may be opened in a tab that is already showing its table.
    const reload = (): void => location.reload();
    window.addEventListener('hashchange', reload);
    return () => window.removeEventListener('hashchange', reload);
  }, []);
  if (error) return <DeadEnd message={error} />;
  return entry ? <Entered first={entry} /> : <Loading />;
}

function Entered({ first }: { first: Entry }): ReactNode {
  const [entry, setEntry] = useState(first);
  const held = useKey(entry.room);
  const goIn = (): void => {
    forgetLink();
    setEntry({ room: entry.room });
  };
  if (entry.refusal) {
    return (
      <DeadEnd message={entry.refusal}>
        <Button tone="primary" onClick={goIn}>
          Go to the table
        </Button>
      </DeadEnd>
    );
  }
  const tokens = passesOf(held).map(({ token }) => token);
  // Nothing that was on screen for one person stays there for the next.
  return (
    <TablePictures table={entry.room}>
      {held.together && !entry.visitor && !entry.invitation ? (
        <SharedDevice key={tokens.join()} held={held} />
      ) : (
        <AtTable key={held.token} held={held} entry={entry} onDone={goIn} />
      )}
    </TablePictures>
  );
}

function AtTable({ held, entry, onDone }: { held: Key; entry: Entry; onDone(): void }): ReactNode {
  const { feed, connection } = useConnection(held);
  const { parts, denied } = feed;
  const manifest = useTable(held, feed);
  const { token } = held;

  if (denied?.code === 'unauthorised' && token) return <ShutOut held={{ ...held, token }} feed={feed} />;
  if (denied) return <DeadEnd message={denied.message} />;
  if (!parts || !connection) return <Connecting feed={feed} />;
  if (!manifest) return <DeadEnd message="This page is older than the server. Reload it." />;
  const session = { ...feed, parts, held, manifest, connection };
  if (entry.visitor) return <VisitorWelcome session={session} visitor={entry.visitor} onDone={onDone} />;
  if (entry.invitation) return <BadgeWelcome session={session} invitation={entry.invitation} onDone={onDone} />;
  return (
    <Seated session={session}>
      {parts.table.status === 'lobby' ? <Lobby session={session} /> : <Stage session={session} />}
    </Seated>
  );
}

/** A device that was lent goes back to its owner by itself. */
function ShutOut({ held, feed: { parts } }: { held: Key & { token: string }; feed: Feed }): ReactNode {
  const { id, code, token, who, others = [] } = held;
  const message = who
    ? `${who.name}’s place was given up or moved to another device.`
    : parts?.you.admission
      ? 'You were not let in.'
      : 'This device no longer has a place at this table.';
  const lent = others.length > 0;
  useEffect(() => {
    if (!lent) return;
    toast(message);
    discard({ id, code }, token);
  }, [lent, message, id, code, token]);
  return (
    <DeadEnd message={message}>
      {who && <p>If that was not your doing, open your private link, or go to the table and ask to be let in.</p>}
      <Button tone="primary" onClick={() => discard(held, token)}>
        Go to the table
      </Button>
    </DeadEnd>
  );
}
