import { SendHorizontal } from 'lucide-react';
import { type ReactNode, type SubmitEvent, useState } from 'react';
import { LIMITS } from '../../protocol/limits.ts';
import { IconButton } from '../kit/button.tsx';
import { Scroller } from './scroller.tsx';
import type { Sitting } from './sitting.ts';

export function Chat({ sitting, silence }: { sitting: Sitting; silence?: string | undefined }): ReactNode {
  const { chat, parts, line } = sitting;
  const [text, setText] = useState('');
  const closed = parts.you.host || parts.you.actors.length > 0 ? silence : 'Only players can write here.';
  const send = async (event: SubmitEvent): Promise<void> => {
    event.preventDefault();
    setText('');
    const sent = await line.command({ type: 'chat', text });
    if (!sent) setText((since) => since || text);
  };
  return (
    <section className="chat">
      <h2 className="eyebrow">Chat</h2>
      <Scroller label="Chat">
        {chat.map(({ from, text: said }, index) => (
          <li key={index} className={from === null ? 'muted' : undefined}>
            {from !== null && <bdi className="speaker">{from} </bdi>}
            <bdi>{said}</bdi>
          </li>
        ))}
      </Scroller>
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
          <IconButton type="submit" label="Send" disabled={text.trim() === ''}>
            <SendHorizontal size={20} />
          </IconButton>
        </form>
      )}
    </section>
  );
}
