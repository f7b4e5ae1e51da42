import './home.css';
import { Clock, Users } from 'lucide-react';
import { type ReactNode, type SubmitEvent, useState } from 'react';
import { Link, useLocation } from 'wouter';
import { CODE_LENGTH, normaliseCode, SEAT_CODE_LENGTH } from '../../protocol/limits.ts';
import type { GameInfo } from '../../protocol/messages.ts';
import { loadGames, useLoaded } from '../api.ts';
import { faces } from '../faces.ts';
import { Button } from '../kit/button.tsx';
import type { Face } from '../kit/contract.ts';
import { Page, usePage } from '../page.tsx';
import { Learn } from './learn.tsx';
import { PlayNow } from './play-now.tsx';
import { YourGames } from './your-games.tsx';

export function Home(): ReactNode {
  usePage(undefined);
  const games = useLoaded(loadGames);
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
        <h2>Choose a game</h2>
        {games.error && <p className="error">{games.error}</p>}
        <ul className="plain-list boxes">
          {faces.map((face) => (
            <GameBox key={face.id} face={face} info={games.value?.find(({ id }) => id === face.id)} />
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

function JoinByCode(): ReactNode {
  const [, navigate] = useLocation();
  const [typed, setTyped] = useState('');
  const code = normaliseCode(typed);
  const join = (event: SubmitEvent): void => {
    event.preventDefault();
    const [table, seat] = [code.slice(0, CODE_LENGTH), code.slice(CODE_LENGTH)].map(encodeURIComponent);
    navigate(`/t/${table}${seat && `#code=${seat}`}`);
  };
  return (
    <form className="panel join-code" onSubmit={join}>
      <label className="field">
        <span>Table code</span>
        <input
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
          placeholder={'·'.repeat(CODE_LENGTH)}
          maxLength={2 * (CODE_LENGTH + SEAT_CODE_LENGTH)}
          autoCapitalize="characters"
          autoComplete="off"
          spellCheck={false}
        />
      </label>
      <Button
        type="submit"
        tone="primary"
        disabled={code.length !== CODE_LENGTH && code.length !== CODE_LENGTH + SEAT_CODE_LENGTH}
      >
        Join
      </Button>
    </form>
  );
}

function GameBox({ face, info }: { face: Face; info: GameInfo | undefined }): ReactNode {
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
        <Learn face={face} lessons={info?.lessons} />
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
