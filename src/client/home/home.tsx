import './home.css';
import { Clock, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { loadGames, useGameInfo, useLoaded } from '../api.ts';
import type { GameManifest } from '../kit/contract.ts';
import { manifestOf } from '../manifests.ts';
import { Page, usePage } from '../page.tsx';
import { JoinByCode } from './join-by-code.tsx';
import { Learn } from './learn.tsx';
import { PlayNow } from './play-now.tsx';
import { YourGames } from './your-games.tsx';

export function Home(): ReactNode {
  usePage(undefined);
  const games = useLoaded(loadGames);
  const manifests = games.value?.flatMap(({ id }) => manifestOf(id) ?? []) ?? [];
  return (
    <Page>
      <div className="hero">
        <div className="stack">
          <h1>Games of secrets, on every phone in the room.</h1>
          <p>No accounts and no internet. Make a table, share its code, and let bots fill the empty seats.</p>
        </div>
        <JoinByCode />
      </div>
      <YourGames />
      <section className="shelf">
        <div>
          <h2>Choose a game</h2>
          <p className="muted">
            New to them? <strong>Learn</strong> coaches you through one in a few minutes.
          </p>
        </div>
        {games.error && <p className="error">{games.error}</p>}
        <ul className="plain-list boxes one-column">
          {manifests.map((manifest) => (
            <GameBox key={manifest.id} manifest={manifest} />
          ))}
        </ul>
      </section>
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
      <p className="muted colophon">
        Brink is an unofficial adaptation, and each game’s rules page credits its designer. Pictures from game-icons.net
        are by Lorc, Delapouite and its other artists, under CC BY 3.0.
      </p>
    </Page>
  );
}

function GameBox({ manifest }: { manifest: GameManifest }): ReactNode {
  const info = useGameInfo(manifest.id);
  const [min, max] = info?.planner?.limits.people ?? [info?.players.min, info?.players.max];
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
        <Link href={`/new/${manifest.id}`} className="button" aria-label={`Host ${manifest.title}`}>
          Host
        </Link>
        <Link href={`/rules/${manifest.id}`} className="button button-quiet" aria-label={`Rules of ${manifest.title}`}>
          Rules
        </Link>
      </div>
    </li>
  );
}
