import { X } from 'lucide-react';
import { type ReactNode, useCallback, useState } from 'react';
import { Link } from 'wouter';
import { count } from '../../engine/lists.ts';
import { listed, plural } from '../../engine/words.ts';
import type { MatchRef, TableSummary } from '../../protocol/messages.ts';
import { api, type Loaded, messageOf, useLoaded } from '../api.ts';
import { allKeys, forget, type Key, passesOf } from '../keyring.ts';
import { Button, IconButton } from '../kit/button.tsx';
import { classes } from '../kit/classes.ts';
import { momentOf } from '../kit/countdown.tsx';
import { Confirm } from '../kit/sheet.tsx';
import { ON_DEVICE } from '../kit/site.ts';
import { manifestOf } from '../manifests.ts';
import { tableTitle } from '../table-title.ts';

const AT_A_TIME = 6;
const LATEST = Number.MAX_SAFE_INTEGER;
const STATUSES = { lobby: 'In the lobby', playing: 'In play', finished: 'Finished' };

const gamesHeld = (): Key[] => allKeys().filter(({ stepsRead }) => stepsRead === undefined);

export function YourGames(): ReactNode {
  const [keys, setKeys] = useState(gamesHeld);
  const drop = ({ code }: Key): void => {
    forget(code);
    setKeys(gamesHeld());
  };
  return (
    <GameList keys={keys} actions={(held, table) => <Forget held={held} table={table} onForget={() => drop(held)} />} />
  );
}

interface GameListProps {
  keys: readonly Key[];
  actions(held: Key, table: TableSummary | undefined): ReactNode;
}

/** Those that wait for this device come first, and of those the soonest due. The rest keep their order. */
export function GameList({ keys, actions }: GameListProps): ReactNode {
  const [shown, setShown] = useState(AT_A_TIME);
  const tables = useSummaries(keys.filter((key, index) => index < shown || key.overDays));
  if (keys.length === 0) return null;
  const urgencyOf = ({ id }: Key): number => {
    const table = tables[id]?.value;
    return table?.awaited || table?.covered ? (table.endsAt ?? LATEST) : 2 * LATEST;
  };
  return (
    <section className="shelf" aria-label="Your games">
      <h2>Your games</h2>
      <ul className="plain-list your-games one-column">
        {keys
          .toSorted((one, other) => urgencyOf(one) - urgencyOf(other))
          .filter((key, index) => index < shown || urgencyOf(key) <= LATEST)
          .map((key) => (
            <YourGame key={key.id} held={key} loaded={tables[key.id] ?? {}}>
              {actions(key, tables[key.id]?.value)}
            </YourGame>
          ))}
      </ul>
      {keys.length > shown && <Button onClick={() => setShown(shown + AT_A_TIME)}>Show older games</Button>}
    </section>
  );
}

/** By table. They arrive together, so that the list is put in order once and not again under a finger. */
function useSummaries(keys: readonly Key[]): Record<string, Loaded<TableSummary>> {
  const wanted = JSON.stringify(
    keys.map((key) => [key.id, key.code, passesOf(key).map(({ token }) => token), key.together]),
  );
  const load = useCallback(async () => {
    const loading = (JSON.parse(wanted) as [string, string, string[], boolean][]).map(([id, code, tokens, together]) =>
      summaryOf({ id, code }, together ? tokens : tokens.slice(0, 1)).then(
        (value) => [id, { value }],
        (error: unknown) => [id, { error: messageOf(error) }],
      ),
    );
    return Object.fromEntries(await Promise.all(loading));
  }, [wanted]);
  return useLoaded(load).value ?? {};
}

/** Of several people on one device, any who is awaited counts. A game that a device keeps is listed even with no token. */
async function summaryOf({ id, code }: MatchRef, tokens: readonly string[]): Promise<TableSummary> {
  const path = `/matches/${id}/summary`;
  const results = await Promise.allSettled(tokens.map((token) => api<TableSummary>(path, { token })));
  const found = results.flatMap((result) => (result.status === 'fulfilled' ? result.value : []));
  const summary = found.find(({ awaited }) => awaited) ?? found[0];
  if (summary || ON_DEVICE) return summary ?? api(`${path}?code=${code}`);
  throw results.find((result) => result.status === 'rejected')?.reason;
}

interface YourGameProps {
  held: Key;
  loaded: Loaded<TableSummary>;
  children: ReactNode;
}

function YourGame({ held, loaded: { value: table, error }, children }: YourGameProps): ReactNode {
  const manifest = table && manifestOf(table.game);
  return (
    <li className="panel">
      <Link href={`/t/${held.code}`} className="your-game">
        <div className="cover">{manifest && <manifest.Cover />}</div>
        <div>
          <strong>{table && manifest ? tableTitle(manifest.title, table) : `Table ${held.code}`}</strong>
          <p className="muted">
            {table && <span className={classes('mark', table.awaited && 'is-your-turn')}>{statusOf(table)}</span>}
            {table ? companyAt(table) : error}
          </p>
        </div>
      </Link>
      {children}
    </li>
  );
}

function Forget({
  held,
  table,
  onForget,
}: {
  held: Key;
  table: TableSummary | undefined;
  onForget(): void;
}): ReactNode {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <IconButton icon={X} size={18} label={`Forget table ${held.code}`} onClick={() => setAsking(true)} />
      {asking && (
        <Confirm title="Forget this table?" verb="Forget it" onConfirm={onForget} onClose={() => setAsking(false)}>
          {table?.status === 'finished'
            ? `It leaves this list. Its result and replay can still be opened with the code ${held.code}.`
            : `This browser will lose its place there. To come back you will need your private link, or the code ${held.code} and someone to let you in.`}
        </Confirm>
      )}
    </>
  );
}

function statusOf({ awaited, covered, endsAt, pace, status }: TableSummary): string {
  if (!awaited) return covered ? 'A bot is standing in' : STATUSES[status];
  return pace === 'daily' && endsAt ? `Your turn, by ${momentOf(endsAt)}` : 'Your turn';
}

function companyAt({ seats, code }: TableSummary): string {
  const people = new Set(seats.filter((seat) => seat.person).map((seat) => seat.name));
  const bots = count(seats, (seat) => !seat.person && Boolean(seat.bot));
  return listed([...people, ...(bots > 0 ? [plural(bots, 'bot')] : [])]) || `Table ${code}`;
}
