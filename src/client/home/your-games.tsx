import { type ReactNode, useCallback, useState } from 'react';
import { Link } from 'wouter';
import { listed } from '../../engine/words.ts';
import type { Asked, TableInfo } from '../../protocol/messages.ts';
import { api, useLoaded } from '../api.ts';
import { faceOf } from '../faces.ts';
import { allKeys, type Key, tokensOf } from '../keyring.ts';
import { Button } from '../kit/button.tsx';
import { classes } from '../kit/classes.ts';

const AT_A_TIME = 6;

export function YourGames(): ReactNode {
  const [keys] = useState(() => allKeys().filter(({ stepsRead }) => stepsRead === undefined));
  const [shown, setShown] = useState(AT_A_TIME);
  if (keys.length === 0) return null;
  return (
    <section className="shelf">
      <h2>Your games</h2>
      <ul className="plain-list your-games">
        {keys.slice(0, shown).map((key) => (
          <YourGame key={key.id} held={key} />
        ))}
      </ul>
      {keys.length > shown && <Button onClick={() => setShown(shown + AT_A_TIME)}>Show older games</Button>}
    </section>
  );
}

function YourGame({ held }: { held: Key }): ReactNode {
  const { value: table, error } = useLoaded(
    useCallback(
      () => api<TableInfo & { decisions: Asked[] }>(`/matches/${held.id}`, { token: tokensOf(held)[0] }),
      [held],
    ),
  );
  const face = table && faceOf(table.game);
  const yourTurn = table?.decisions.some((decision) => !decision.optional);
  const status = table && { lobby: 'In the lobby', playing: 'In play', finished: 'Finished' }[table.status];
  const people = table?.seats.filter((seat) => seat.person).map((seat) => seat.name) ?? [];
  return (
    <li>
      <Link href={`/t/${held.code}`} className="panel your-game">
        <div className="cover">{face && <face.Cover />}</div>
        <div>
          <strong>{face?.title ?? `Table ${held.code}`}</strong>
          <p className="muted">{error ?? (listed([...new Set(people)]) || `Table ${held.code}`)}</p>
        </div>
        {status && (
          <span className={classes('mark', yourTurn && 'is-your-turn')}>{yourTurn ? 'Your turn' : status}</span>
        )}
      </Link>
    </li>
  );
}
