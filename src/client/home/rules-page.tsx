import { type ReactNode, useCallback } from 'react';
import { Link } from 'wouter';
import { PAPER_SIZES } from '../../protocol/files.ts';
import { api, useLoaded } from '../api.ts';
import { DownloadButton } from '../files.tsx';
import type { GameManifest } from '../kit/contract.ts';
import { ON_DEVICE } from '../kit/site.ts';
import { manifestOf } from '../manifests.ts';
import { DeadEnd } from '../notices.tsx';
import { Page, usePage } from '../page.tsx';
import { Rulebook } from '../rulebook.tsx';
import { Learn } from './learn.tsx';
import { PlayNow } from './play-now.tsx';

export function RulesPage({ gameId }: { gameId: string }): ReactNode {
  const manifest = manifestOf(gameId);
  usePage(manifest && `Rules of ${manifest.title}`, manifest?.id);
  return manifest ? <DefaultRules manifest={manifest} /> : <DeadEnd message="There is no such game." />;
}

function DefaultRules({ manifest }: { manifest: GameManifest }): ReactNode {
  const reference = useLoaded(useCallback(() => api<unknown>(`/games/${manifest.id}/reference`), [manifest]));
  const host = (
    <Link href={`/new/${manifest.id}`} className="button button-primary">
      {ON_DEVICE ? 'Set up a game' : 'Host a table'}
    </Link>
  );
  return (
    <Page aside={host}>
      <article className="panel stack rules-page">
        <h1>{manifest.title}</h1>
        <div className="actions ways-in">
          <Learn manifest={manifest}>Learn by playing</Learn>
          <PlayNow game={manifest.id} solo={manifest.solo}>
            Play now
          </PlayNow>
        </div>
        <h2 className="eyebrow">How to play</h2>
        {reference.error && <p className="error">{reference.error}</p>}
        {reference.value !== undefined && <Rulebook manifest={manifest} reference={reference.value} />}
        {!ON_DEVICE && (
          <>
            <h2 className="eyebrow">Print kit</h2>
            <div className="wrap">
              {PAPER_SIZES.map((paper) => (
                <DownloadButton
                  key={paper}
                  path={`/games/${manifest.id}/kit.pdf?paper=${paper}`}
                  name={`${manifest.id}-${paper}.pdf`}
                >
                  PDF for {paper === 'a4' ? 'A4' : 'Letter'}
                </DownloadButton>
              ))}
            </div>
          </>
        )}
      </article>
    </Page>
  );
}
