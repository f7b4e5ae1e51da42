import './table.css';
import { lazy, type ReactNode, useCallback, useEffect, useState } from 'react';
import { normaliseCode } from '../../protocol/limits.ts';
import type { Room } from '../../protocol/messages.ts';
import { api, useLoaded } from '../api.ts';
import { faceOf } from '../faces.ts';
import { type Key, keep, keyFor } from '../keyring.ts';
import { Button } from '../kit/button.tsx';
import { Lobby } from '../lobby/lobby.tsx';
import { DeadEnd, Loading } from '../notices.tsx';
import { usePage } from '../page.tsx';
import { type Feed, Line, NO_FEED } from './line.ts';

const Stage = lazy(async () => ({ default: (await import('./stage.tsx')).Stage }));

export function TablePage({ typedCode }: { typedCode: string }): ReactNode {
  const found = useLoaded(useCallback(() => findKey(normaliseCode(typedCode)), [typedCode]));
  const [renewed, setRenewed] = useState<Key>();
  const held = renewed ?? found.value;
  useEffect(() => {
    // A seat's link may be opened in a tab that is already showing its table.
    const reload = (): void => location.reload();
    window.addEventListener('hashchange', reload);
    return () => window.removeEventListener('hashchange', reload);
  }, []);
  if (found.error) return <DeadEnd message={found.error} />;
  return held ? <AtTable held={held} onKey={setRenewed} /> : <Loading />;
}

/** A link that moves a seat here carries its token after the #, which browsers never send to a server. */
async function findKey(code: string): Promise<Key> {
  const carried = new URLSearchParams(location.hash.slice(1));
  const { id } = keyFor(code) ?? (await api<Room>(`/codes/${encodeURIComponent(code)}`));
  const token = carried.get('seat');
  if (!token) return keep({ id, code });
  await api(`/matches/${id}/arrive`, { token, body: {} });
  history.replaceState(null, '', location.pathname);
  return keep({ id, code, token, hostToken: carried.get('host') ?? keyFor(code)?.hostToken });
}

function AtTable({ held, onKey }: { held: Key; onKey(key: Key): void }): ReactNode {
  const [feed, setFeed] = useState<Feed>(NO_FEED);
  const [line, setLine] = useState<Line>();
  useEffect(() => {
    const opened = new Line(held, setFeed);
    setLine(opened);
    setFeed((last) => ({ ...last, denied: undefined }));
    return () => opened.close();
  }, [held]);

  const { parts, denied } = feed;
  const face = parts && faceOf(parts.table.game);
  usePage(face?.title, face?.id);
  const revoked = denied?.code === 'unauthorised';
  const carryOn = useCallback(() => onKey(withoutRevoked(held)), [held, onKey]);
  useEffect(() => {
    // A host who gave up their seat is still the host, and needs no notice of it.
    if (revoked && held.token && held.hostToken && parts?.table.status === 'lobby') carryOn();
  }, [revoked, held, parts, carryOn]);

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
  if (!parts || !line) return <Loading what="Connecting" />;
  if (!face) return <DeadEnd message="This page is older than the server. Reload it." />;
  const sitting = { ...feed, parts, held, face, line };
  return parts.table.status === 'lobby' ? <Lobby sitting={sitting} onKey={onKey} /> : <Stage sitting={sitting} />;
}

/** Another tab may have been given a newer token meanwhile, which is then the one to use. */
function withoutRevoked({ id, code, token }: Key): Key {
  if (keyFor(code)?.token !== token) return keep({ id, code });
  return keep(token ? { id, code, token: undefined } : { id, code, hostToken: undefined });
}
