import { type ReactNode, useCallback } from 'react';
import { Link } from 'wouter';
import { PAPER_SIZES } from '../../protocol/files.ts';
import { api, useLoaded } from '../api.ts';
import { faceOf } from '../faces.ts';
import { DownloadButton } from '../files.tsx';
import type { Face } from '../kit/contract.ts';
import { DeadEnd } from '../notices.tsx';
import { Page, usePage } from '../page.tsx';
import { Rulebook } from '../rulebook.tsx';
import { Learn } from './learn.tsx';
import { PlayNow } from './play-now.tsx';

export function RulesPage({ gameId }: { gameId: string }): ReactNode {
  const face = faceOf(gameId);
  usePage(face && `Rules of ${face.title}`, face?.id);
  return face ? <DefaultRules face={face} /> : <DeadEnd message="There is no such game." />;
}

function DefaultRules({ face }: { face: Face }): ReactNode {
  const reference = useLoaded(useCallback(() => api<unknown>(`/games/${face.id}/reference`), [face]));
  const host = (
    <Link href={`/new/${face.id}`} className="button button-primary">
      Host a table
    </Link>
  );
  return (
    <Page aside={host}>
      <article className="panel stack rules-page">
        <h1>{face.title}</h1>
        <div className="actions ways-in">
          <Learn face={face}>Learn by playing</Learn>
          <PlayNow game={face.id} solo={face.solo}>
            Play now
          </PlayNow>
        </div>
        <h2 className="eyebrow">How to play</h2>
        {reference.error && <p className="error">{reference.error}</p>}
        {reference.value !== undefined && <Rulebook face={face} reference={reference.value} />}
        <h2 className="eyebrow">Print kit</h2>
        <div className="file-actions">
          {PAPER_SIZES.map((paper) => (
            <DownloadButton
              key={paper}
              path={`/games/${face.id}/kit.pdf?paper=${paper}`}
              name={`${face.id}-${paper}.pdf`}
            >
              PDF for {paper === 'a4' ? 'A4' : 'Letter'}
            </DownloadButton>
          ))}
        </div>
      </article>
    </Page>
  );
}
