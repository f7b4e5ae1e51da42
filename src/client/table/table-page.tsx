import './table.css';
import { lazy, type ReactNode, useCallback, useEffect, useState } from 'react';
import { useLoaded } from '../api.ts';
import { faceOf } from '../faces.ts';
import { type Key, keep, keyFor } from '../keyring.ts';
import { Button } from '../kit/button.tsx';
import { Lobby } from '../lobby/lobby.tsx';
import { Welcome } from '../lobby/welcome.tsx';
import { DeadEnd, Loading } from '../notices.tsx';
import { usePage } from '../page.tsx';
import { type Entry, enter, forgetLink } from './entry.ts';
import { Outage } from './outage.tsx';
import { useLine } from './use-line.ts';

const Stage = lazy(async () => ({ default: (await import('./stage.tsx')).Stage }));

export function TablePage({ typedCode }: { typedCode: string }): ReactNode {
  const { value: entry, error } = useLoaded(useCallback(() => enter(typedCode), [typedCode]));
  useEffect(() => {
    // A seat's link may be opened in a tab that is already showing its table.
    const reload = (): void => location.reload();
    window.addEventListener('hashchange', reload);
    return () => window.removeEventListener('hashchange', reload);
  }, []);
  if (error) return <DeadEnd message={error} />;
  return entry ? <AtTable entry={entry} /> : <Loading />;
}

function AtTable({ entry }: { entry: Entry }): ReactNode {
  const [{ held, invitation }, setEntry] = useState(entry);
  const { feed, line } = useLine(held);
  const { parts, denied } = feed;
  const face = parts && faceOf(parts.table.game);
  usePage(face?.title, face?.id);

  const onKey = useCallback((key: Key) => {
    forgetLink();
    setEntry({ held: key });
  }, []);
  const revoked = denied?.code === 'unauthorised';
  const carryOn = useCallback(() => setEntry({ held: withoutRevoked(held), invitation }), [held, invitation]);
  useEffect(() => {
    // No notice is needed by a host who gave up their seat, or by someone who is already holding a new code.
    const stillHost = held.token && held.hostToken && parts?.table.status === 'lobby';
    if (revoked && (stillHost || invitation)) carryOn();
  }, [revoked, held, invitation, parts, carryOn]);

  if (denied) {
    return (
      <DeadEnd message={denied.message}>
        {revoked && (
          <Button tone="primary" onClick={carryOn}>
            Watch this table
          </Button>
        )}
      </DeadEnd>
    );
  }
  if (!parts || !line) {
    return (
      <main>
        <Outage />
        <Loading what="Connecting" />
      </main>
    );
  }
  if (!face) return <DeadEnd message="This page is older than the server. Reload it." />;
  const sitting = { ...feed, parts, held, onKey, face, line };
  if (invitation) return <Welcome sitting={sitting} invitation={invitation} onDone={() => onKey(held)} />;
  return parts.table.status === 'lobby' ? <Lobby sitting={sitting} /> : <Stage sitting={sitting} />;
}

/** Another tab may have been given a newer token meanwhile, which is then the one to use. */
function withoutRevoked({ id, code, token }: Key): Key {
  if (keyFor(code)?.token !== token) return keep({ id, code });
  return keep(token ? { id, code, token: undefined } : { id, code, hostToken: undefined });
}
