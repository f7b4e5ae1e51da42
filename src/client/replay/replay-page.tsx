import { type ReactNode, useCallback, useEffect, useState } from 'react';
import { Link } from 'wouter';
import { must } from '../../engine/lists.ts';
import type { MatchRef } from '../../protocol/messages.ts';
import { api, useLoaded } from '../api.ts';
import { faceOf } from '../faces.ts';
import { DeadEnd, Loading } from '../notices.tsx';
import { Cinema } from './cinema.tsx';
import { Film } from './film.ts';
import { makeLink, parseBookmark } from './link.ts';

/** Browsers limit how often a page may change its address. */
const SETTLE_MS = 400;

export function ReplayPage({ code }: { code: string }): ReactNode {
  const [bookmark, setBookmark] = useState(() => parseBookmark(location.search));
  const { viewpoint } = bookmark;
  const { value, error } = useLoaded(
    useCallback(async () => {
      const film = await Film.load(await api<MatchRef>(`/codes/${encodeURIComponent(code)}`), viewpoint);
      const face = must(faceOf(film.index.table.game), 'such game');
      return { film, face, screens: await face.load() };
    }, [code, viewpoint]),
  );
  useEffect(() => {
    const timer = setTimeout(() => history.replaceState(history.state, '', makeLink(code, bookmark)), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [code, bookmark]);

  if (error) {
    return (
      <DeadEnd message={error}>
        <Link href={`/t/${code}`} className="button button-primary">
          Go to the table
        </Link>
      </DeadEnd>
    );
  }
  return value ? <Cinema {...value} bookmark={bookmark} onBookmark={setBookmark} /> : <Loading />;
}
