import './home.css';
import { Clock, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { LIMITS } from '../../protocol/limits.ts';
import { SITE_FOLDER } from '../../protocol/site.ts';
import { loadGames, loadServer, useGameInfo, useLoaded } from '../api.ts';
import { useInstallPrompt } from '../installing.ts';
import { Button } from '../kit/button.tsx';
import type { GameManifest } from '../kit/contract.ts';
import { ON_DEVICE } from '../kit/site.ts';
import { manifestOf } from '../manifests.ts';
import { Loading } from '../notices.tsx';
import { Page, usePage } from '../page.tsx';
import { JoinByCode } from './join-by-code.tsx';
import { Learn } from './learn.tsx';
import { PlayNow } from './play-now.tsx';
import { YourGames } from './your-games.tsx';

const HOST = ON_DEVICE ? 'Set up' : 'Host';

export function Home(): ReactNode {
  const { value: server } = useLoaded(loadServer);
  const install = useInstallPrompt();
  const hero = (
    <>
      <div className="stack">
        <h1>Games of secrets, on every phone in the room.</h1>
        <p>No accounts and no internet. Make a table, share its code, and let bots fill the empty seats.</p>
      </div>
      <JoinByCode />
    </>
  );
  const offersSite = isSecureContext && server?.asksForKey === false;
  const more = (
    <>
      <section className="shelf">
        <div>
          <h2>Make your own</h2>
          <p className="muted">Your own world, teams, cards and crisis, or new numbers for any of these games.</p>
        </div>
        <div>
          <Link href="/studio" className="button">
            Open the studio
          </Link>
        </div>
      </section>
      {(offersSite || install) && (
        <section className="shelf">
          <div>
            <h2>Take it with you</h2>
            {offersSite && (
              <p className="muted">The games can also run on this device alone, with no server and no network.</p>
            )}
          </div>
          <div className="wrap">
            {offersSite && (
              <a className="button" href={`/${SITE_FOLDER}/`}>
                Keep the games on this device
              </a>
            )}
            {install && <Button onClick={install}>Install</Button>}
          </div>
        </section>
      )}
    </>
  );
  return (
    <HomePage hero={hero} more={more}>
      <YourGames />
    </HomePage>
  );
}

interface HomePageProps {
  hero: ReactNode;
  /** What comes after the games. */
  more: ReactNode;
  /** The games under way. */
  children: ReactNode;
}

export function HomePage({ hero, more, children }: HomePageProps): ReactNode {
  usePage(undefined);
  const games = useLoaded(loadGames);
  const manifests = games.value?.flatMap(({ id }) => manifestOf(id) ?? []) ?? [];
  return (
    <Page>
      <div className="hero">{hero}</div>
      {children}
      <section className="shelf">
        <div>
          <h2>Choose a game</h2>
          <p className="muted">
            New to them? <strong>Learn</strong> coaches you through one in a few minutes.
          </p>
        </div>
        {!games.value && !games.error && <Loading />}
        {games.error && <p className="error">{games.error}</p>}
        <ul className="plain-list boxes one-column">
          {manifests.map((manifest) => (
            <GameBox key={manifest.id} manifest={manifest} />
          ))}
        </ul>
      </section>
      {more}
      <p className="muted colophon">
        Brink is an unofficial adaptation, and each game’s rules page credits its designer. Pictures from game-icons.net
        are by Lorc, Delapouite and its other artists, under CC BY 3.0.
      </p>
    </Page>
  );
}

function GameBox({ manifest }: { manifest: GameManifest }): ReactNode {
  const info = useGameInfo(manifest.id);
  const [min, most = 0] = info?.planner?.limits.people ?? [info?.players.min, info?.players.max];
  const max = ON_DEVICE ? Math.min(most, LIMITS.sharers) : most;
  return (
    <li className="box framed">
      <div className="cover">
        <manifest.Cover />
      </div>
      <div className="box-title">
        <h3>{manifest.title}</h3>
        <p className="muted box-facts wrap">
          <span>
            <Users size={15} /> {info && (min === max ? min : `${min}–${max}`)} players
          </span>
          <span>
            <Clock size={15} /> {manifest.length}
          </span>
        </p>
      </div>
      <p className="box-tagline">{manifest.tagline}</p>
      <div className="box-actions">
        <PlayNow
          game={manifest.id}
          solo={manifest.solo}
          tone="primary"
          aria-label={`Play now: ${manifest.title} against bots`}
        >
          Play now
        </PlayNow>
        <Learn manifest={manifest} />
        <Link href={`/new/${manifest.id}`} className="button" aria-label={`${HOST} ${manifest.title}`}>
          {HOST}
        </Link>
        <Link href={`/rules/${manifest.id}`} className="button button-quiet" aria-label={`Rules of ${manifest.title}`}>
          Rules
        </Link>
      </div>
    </li>
  );
}
