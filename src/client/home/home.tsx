import './home.css';
import { Clock, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { loadGames, useGameInfo, useLoaded } from '../api.ts';
import { faceOf } from '../faces.ts';
import type { Face } from '../kit/contract.ts';
import { Page, usePage } from '../page.tsx';
import { JoinByCode } from './join-by-code.tsx';
import { Learn } from './learn.tsx';
import { PlayNow } from './play-now.tsx';
import { YourGames } from './your-games.tsx';

export function Home(): ReactNode {
  usePage(undefined);
  const games = useLoaded(loadGames);
  const faces = games.value?.flatMap(({ id }) => faceOf(id) ?? []) ?? [];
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
        <ul className="plain-list boxes">
          {faces.map((face) => (
            <GameBox key={face.id} face={face} />
          ))}
        </ul>
      </section>
      <p className="muted colophon">
        Brink is an unofficial adaptation, and each game’s rules page credits its designer. Pictures from game-icons.net
        are by Lorc, Delapouite and its other artists, under CC BY 3.0.
      </p>
    </Page>
  );
}

function GameBox({ face }: { face: Face }): ReactNode {
  const info = useGameInfo(face.id);
  const { min, max } = info?.players ?? {};
  return (
    <li className="box">
      <div className="cover">
        <face.Cover />
      </div>
      <div className="box-title">
        <h3>{face.title}</h3>
        <p className="muted box-facts">
          <span>
            <Users size={15} /> {info && (min === max ? min : `${min}–${max}`)} players
          </span>
          <span>
            <Clock size={15} /> {face.length}
          </span>
        </p>
      </div>
      <p className="box-tagline">{face.tagline}</p>
      <div className="box-actions">
        <PlayNow game={face.id} solo={face.solo} tone="primary" aria-label={`Play now: ${face.title} against bots`}>
          Play now
        </PlayNow>
        <Learn face={face} />
        <Link href={`/new/${face.id}`} className="button" aria-label={`Host ${face.title}`}>
          Host
        </Link>
        <Link href={`/rules/${face.id}`} className="button button-quiet" aria-label={`Rules of ${face.title}`}>
          Rules
        </Link>
      </div>
    </li>
  );
}
