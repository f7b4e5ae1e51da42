import { X } from 'lucide-react';
import { type ReactNode, useCallback, useState } from 'react';
import { Link } from 'wouter';
import { count } from '../../engine/lists.ts';
import { listed, plural } from '../../engine/words.ts';
import type { Asked, TableInfo } from '../../protocol/messages.ts';
import { api, useLoaded } from '../api.ts';
import { allKeys, forget, type Key } from '../keyring.ts';
import { Button, IconButton } from '../kit/button.tsx';
import { classes } from '../kit/classes.ts';
import { Confirm } from '../kit/sheet.tsx';
import { manifestOf } from '../manifests.ts';
import { tableTitle } from '../table-title.ts';

const AT_A_TIME = 6;
const STATUSES = { lobby: 'In the lobby', playing: 'In play', finished: 'Finished' };

const gamesHeld = (): Key[] => allKeys().filter(({ stepsRead }) => stepsRead === undefined);

export function YourGames(): ReactNode {
  const [keys, setKeys] = useState(gamesHeld);
  const [shown, setShown] = useState(AT_A_TIME);
  if (keys.length === 0) return null;
  const drop = ({ code }: Key): void => {
    forget(code);
    setKeys(gamesHeld());
  };
  return (
    <section className="shelf" aria-label="Your games">
      <h2>Your games</h2>
      <ul className="plain-list your-games one-column">
        {keys.slice(0, shown).map((key) => (
          <YourGame key={key.id} held={key} onForget={() => drop(key)} />
        ))}
      </ul>
      {keys.length > shown && <Button onClick={() => setShown(shown + AT_A_TIME)}>Show older games</Button>}
    </section>
  );
}

function YourGame({ held, onForget }: { held: Key; onForget(): void }): ReactNode {
  const { value: table, error } = useLoaded(useCallback(() => loadTable(held), [held]));
  const [asking, setAsking] = useState(false);
  const manifest = table && manifestOf(table.game);
  const yourTurn = table?.decisions.some((decision) => !decision.optional);
  return (
    <li className="panel">
      <Link href={`/t/${held.code}`} className="your-game">
        <div className="cover">{manifest && <manifest.Cover />}</div>
        <div>
          <strong>{table && manifest ? tableTitle(manifest.title, table) : `Table ${held.code}`}</strong>
          <p className="muted">
            {table && (
              <span className={classes('mark', yourTurn && 'is-your-turn')}>
                {yourTurn ? 'Your turn' : STATUSES[table.status]}
              </span>
            )}
            {table ? companyAt(table) : error}
          </p>
        </div>
      </Link>
      <IconButton icon={X} size={18} label={`Forget table ${held.code}`} onClick={() => setAsking(true)} />
      {asking && (
        <Confirm title="Forget this table?" verb="Forget it" onConfirm={onForget} onClose={() => setAsking(false)}>
          {table?.status === 'finished'
            ? `It leaves this list. Its result and replay can still be opened with the code ${held.code}.`
            : `This browser will lose its place there. To come back you will need your private link, or the code ${held.code} and someone to let you in.`}
        </Confirm>
      )}
    </li>
  );
}

function loadTable({ id, token, others }: Key): Promise<TableInfo & { decisions: Asked[] }> {
  return api(`/matches/${id}`, { token: token ?? others?.[0]?.token });
}

function companyAt({ seats, code }: TableInfo): string {
  const people = new Set(seats.filter((seat) => seat.person).map((seat) => seat.name));
  const bots = count(seats, (seat) => !seat.person && Boolean(seat.bot));
  return listed([...people, ...(bots > 0 ? [plural(bots, 'bot')] : [])]) || `Table ${code}`;
}
