import { type ReactNode, useCallback, useState } from 'react';
import { Link } from 'wouter';
import { must } from '../../engine/lists.ts';
import type { MatchRef } from '../../protocol/messages.ts';
import { api, useLoaded } from '../api.ts';
import { hrefOf } from '../kit/site.ts';
import { useTimeout } from '../kit/timeout.ts';
import { manifestOf } from '../manifests.ts';
import { DeadEnd, Loading } from '../notices.tsx';
import { TablePictures } from '../table-pictures.tsx';
import { makeLink, parseBookmark } from './link.ts';
import { ReplayLoader } from './loader.ts';
import { ReplayPlayer } from './player.tsx';

/** Browsers limit how often a page may change its address. */
const SETTLE_MS = 400;

export function ReplayPage({ code }: { code: string }): ReactNode {
  const [bookmark, setBookmark] = useState(() => parseBookmark(location.search));
  const { viewpoint } = bookmark;
  const { value, error } = useLoaded(
    useCallback(async () => {
      const replay = await ReplayLoader.load(await api<MatchRef>(`/codes/${encodeURIComponent(code)}`), viewpoint);
      const manifest = must(manifestOf(replay.index.table.game), 'such game');
      return { replay, manifest, screens: await manifest.load() };
    }, [code, viewpoint]),
  );
  useTimeout(() => history.replaceState(history.state, '', hrefOf(makeLink(code, bookmark))), SETTLE_MS, bookmark);

  if (error) {
    return (
      <DeadEnd message={error}>
        <Link href={`/t/${code}`} className="button button-primary">
          Go to the table
        </Link>
      </DeadEnd>
    );
  }
  return value ? (
    <TablePictures table={value.replay.index.table}>
      <ReplayPlayer {...value} bookmark={bookmark} onBookmark={setBookmark} />
    </TablePictures>
  ) : (
    <Loading what="Preparing the replay" />
  );
}
