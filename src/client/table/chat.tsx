import { SendHorizontal, Trash2 } from 'lucide-react';
import { type MouseEvent, type ReactNode, type SubmitEvent, useLayoutEffect, useRef, useState } from 'react';
import { directionOf } from '../../engine/words.ts';
import { LIMITS } from '../../protocol/limits.ts';
import { REMOVED_LINE } from '../../protocol/messages.ts';
import { Button, IconButton } from '../kit/button.tsx';
import { classes } from '../kit/classes.ts';
import { useKept } from '../kit/kept.ts';
import { Sentence } from '../kit/sentence.tsx';
import { Confirm } from '../kit/sheet.tsx';
import { useTimeout } from '../kit/timeout.ts';
import { Scroller } from './scroller.tsx';
import type { SessionProps } from './session.ts';
import { useReading } from './unread.ts';

/** A line is usually confirmed before this, and so nothing flashes. */
const LATE_MS = 1000;

interface ChatProps extends SessionProps {
  silence?: string | undefined;
  /** In online play, the room that is read and spoken in. What is said to everyone shows in each. */
  room?: string | undefined;
}

export function Chat({ session, silence, room }: ChatProps): ReactNode {
  const { parts, connection } = session;
  const chat = session.chat
    .map((said, index) => ({ ...said, number: session.olderChat + index }))
    .filter((said) => said.room === undefined || said.room === room);
  const unsaid = session.unsaid.filter((line) => line.room === undefined || line.room === room);
  const [text, setText] = useKept(`chat:${room ?? ''}`, '');
  const box = useReading(session);
  const keepPlace = usePlace(session.olderChat);
  const fetchEarlier = ({ currentTarget }: MouseEvent): void => {
    keepPlace(currentTarget.closest('li')?.nextElementSibling);
    connection.fetchEarlier('chat');
  };
  const [removing, setRemoving] = useState<{ number: number; said: string }>();
  const [sends, setSends] = useState(0);
  const barred = parts.muted ? 'You have been muted. You can still read, and play.' : silence;
  const closed = parts.you.host || parts.you.actors.length > 0 ? barred : 'Only players can write here.';
  const send = async (event: SubmitEvent): Promise<void> => {
    event.preventDefault();
    setText(undefined);
    setSends(sends + 1);
    const sent = await connection.command({ type: 'chat', text, room });
    if (!sent) setText((since) => since || text);
  };
  return (
    <section ref={box} className="chat column">
      <h2 className="eyebrow">Chat</h2>
      <Scroller label="Chat" returns={sends}>
        {session.olderChat > 0 && (
          <li>
            <Button disabled={!session.connected} onClick={fetchEarlier}>
              Earlier messages
            </Button>
          </li>
        )}
        {chat.map(({ from, text: said, room: where, number }) => (
          <li key={number} className={classes(from === null && 'muted', parts.you.host && 'is-removable')}>
            {from !== null && (
              <bdi className="speaker" translate="no">
                {from}
              </bdi>
            )}{' '}
            {from !== null && room !== where && <span className="mark">to everyone</span>}{' '}
            {from === null ? (
              <Sentence>{said}</Sentence>
            ) : (
              <bdi className="said" dir={directionOf(said)}>
                {said}
              </bdi>
            )}
            {parts.you.host && (from !== null || said !== REMOVED_LINE.text) && (
              <IconButton
                icon={Trash2}
                size={15}
                className="remove-line"
                label="Remove this message"
                onClick={() => setRemoving({ number, said })}
              />
            )}
          </li>
        ))}
      </Scroller>
      {unsaid.length > 0 && <Unsaid lines={unsaid} />}
      {removing && (
        <Confirm
          title="Remove this message?"
          verb="Remove"
          onConfirm={() => connection.command({ type: 'remove-line', line: removing.number })}
          onClose={() => setRemoving(undefined)}
        >
          <bdi>“{removing.said}”</bdi> leaves every screen, and cannot be put back.
        </Confirm>
      )}
      {closed ? (
        <p className="muted">{closed}</p>
      ) : (
        <form onSubmit={send}>
          <input
            aria-label="Message"
            placeholder="Say something"
            value={text}
            maxLength={LIMITS.chatLength}
            onChange={(event) => setText(event.target.value)}
          />
          <IconButton icon={SendHorizontal} type="submit" label="Send" disabled={text.trim() === ''} />
        </form>
      )}
    </section>
  );
}

function Unsaid({ lines }: { lines: readonly { text: string }[] }): ReactNode {
  const [isLate, setIsLate] = useState(false);
  useTimeout(() => setIsLate(true), LATE_MS);
  if (!isLate) return null;
  return (
    <p className="unsaid muted" role="status">
      Waiting to be sent{lines.length > 1 && ` (${lines.length})`}: <bdi>{lines.at(-1)?.text}</bdi>
    </p>
  );
}

/** Holds a line still while older ones arrive above it. A browser does not, at the top of a list. */
function usePlace(older: number): (line: Element | null | undefined) => void {
  const place = useRef<{ line: Element; top: number; older: number }>(undefined);
  useLayoutEffect(() => {
    if (!place.current || place.current.older === older) return;
    const { line, top } = place.current;
    place.current = undefined;
    line.parentElement?.scrollBy({ top: topOf(line) - top });
  }, [older]);
  return (line) => {
    place.current = line ? { line, top: topOf(line), older } : undefined;
  };
}

/** From the top of its list's box, since the page may scroll too. */
function topOf(line: Element): number {
  return line.getBoundingClientRect().top - (line.parentElement?.getBoundingClientRect().top ?? 0);
}
