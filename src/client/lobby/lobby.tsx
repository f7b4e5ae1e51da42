import './lobby.css';
import { BookOpen } from 'lucide-react';
import { type ReactNode, type SubmitEvent, useState } from 'react';
import { count } from '../../engine/lists.ts';
import { valueAt } from '../../engine/paths.ts';
import type { Seat } from '../../engine/types.ts';
import { plural } from '../../engine/words.ts';
import type { GameInfo } from '../../protocol/messages.ts';
import { loadGames, messageOf, useLoaded } from '../api.ts';
import { choiceOf, describeValue, SettingField } from '../home/setting-field.tsx';
import type { Key } from '../keyring.ts';
import { Button } from '../kit/button.tsx';
import { Sheet } from '../kit/sheet.tsx';
import { joinAs, NameField } from '../name-field.tsx';
import { Page } from '../page.tsx';
import { Rulebook } from '../rulebook.tsx';
import { Chat } from '../table/chat.tsx';
import { MoveDevice } from '../table/people.tsx';
import { SaveState } from '../table/save-state.tsx';
import type { Sitting } from '../table/sitting.ts';
import { Invite } from './invite.tsx';
import { Seats } from './seats.tsx';

interface LobbyProps {
  sitting: Sitting;
  onKey(key: Key): void;
}

export function Lobby({ sitting, onKey }: LobbyProps): ReactNode {
  const { parts, face, held, connected } = sitting;
  const [reading, setReading] = useState(false);
  const info = useLoaded(loadGames).value?.find(({ id }) => id === face.id);
  const rules = (
    <Button tone="quiet" onClick={() => setReading(true)}>
      <BookOpen size={18} /> Rules
    </Button>
  );
  return (
    <Page aside={rules}>
      <div className="lobby-title">
        <div className="cover">
          <face.Cover />
        </div>
        <div>
          <h1>{face.title}</h1>
          {info && <Terms info={info} reference={parts.reference} />}
          {!connected && <SaveState sitting={sitting} />}
        </div>
      </div>
      <div className="two-columns lobby">
        <div className="stack">
          {!held.token && <JoinForm sitting={sitting} onKey={onKey} />}
          <section className="panel stack">
            <h2>Seats</h2>
            {parts.you.host && info && <Resize sitting={sitting} info={info} />}
            <Start sitting={sitting} />
            <Seats sitting={sitting} />
          </section>
        </div>
        <div className="stack">
          <section className="panel stack">
            <h2>Invite</h2>
            <Invite code={held.code} />
          </section>
          <div className="panel lobby-chat">
            <Chat sitting={sitting} />
          </div>
          <MoveDevice sitting={sitting} />
        </div>
      </div>
      {reading && (
        <Sheet title={`Rules of ${face.title}`} onClose={() => setReading(false)} wide>
          <Rulebook face={face} reference={parts.reference} />
        </Sheet>
      )}
    </Page>
  );
}

/** What the host changed. A setting that is kept secret is not in the reference, and so is not shown. */
function Terms({ info, reference }: { info: GameInfo; reference: unknown }): ReactNode {
  const changed = info.settings.flatMap((setting) => {
    const value = valueAt(reference, setting.key) ?? setting.value;
    return value === setting.value ? [] : [`${setting.label}: ${describeValue(setting, value)}`];
  });
  return <p className="muted">{changed.join(' · ') || 'The usual rules'}</p>;
}

function JoinForm({ sitting: { parts, held }, onKey }: LobbyProps): ReactNode {
  const [sending, setSending] = useState(false);
  const [error, setError] = useState<string>();
  const free = [...parts.table.seats.entries()].filter(([, seat]) => !seat.person);
  if (free.length === 0) return <p className="panel">Every seat is taken. Stay here to watch the game.</p>;
  const join = async (event: SubmitEvent<HTMLFormElement>): Promise<void> => {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const seat: Seat | undefined = form.get('seat') ? Number(form.get('seat')) : undefined;
    setSending(true);
    try {
      onKey(await joinAs(form, held, seat));
    } catch (refusal) {
      setError(messageOf(refusal));
      setSending(false);
    }
  };
  return (
    <form className="panel stack" onSubmit={join}>
      <NameField />
      {free.some(([, seat]) => seat.team) && (
        <label className="field">
          <span>Your role</span>
          <select name="seat">
            <option value="">Any</option>
            {free.map(([number, { team, role }]) => (
              <option key={number} value={number}>
                {team?.name}: {role}
              </option>
            ))}
          </select>
        </label>
      )}
      {error && (
        <p className="error" role="alert">
          {error}
        </p>
      )}
      <Button type="submit" tone="primary" disabled={sending}>
        Take a seat
      </Button>
      <p className="muted">Or stay as you are, and watch.</p>
    </form>
  );
}

function Resize({ sitting: { parts, line }, info }: { sitting: Sitting; info: GameInfo }): ReactNode {
  if (info.sizes.length < 2) return null;
  const sizes = info.sizes.map((size): [number, string] => [size, String(size)]);
  return (
    <SettingField
      setting={choiceOf('How many', sizes)}
      value={parts.table.seats.length}
      onChange={(players) => line.command({ type: 'resize', players: Number(players) })}
    />
  );
}

function Start({ sitting: { parts, line, unanswered } }: { sitting: Sitting }): ReactNode {
  if (!parts.you.host) return <p role="status">Waiting for the host to start.</p>;
  const empty = count(parts.table.seats, (seat) => !seat.person && !seat.bot);
  return (
    <Button tone="primary" disabled={unanswered > 0} onClick={() => line.command({ type: 'start' })}>
      {empty > 0 ? `Start, with bots in ${plural(empty, 'empty seat')}` : 'Start the game'}
    </Button>
  );
}
