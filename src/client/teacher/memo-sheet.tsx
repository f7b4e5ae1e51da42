import './teacher.css';
import { type ReactNode, type SubmitEvent, useState } from 'react';
import { at } from '../../engine/lists.ts';
import { LIMITS } from '../../protocol/limits.ts';
import type { MemoPad } from '../../protocol/messages.ts';
import { Button } from '../kit/button.tsx';
import { Segmented } from '../kit/controls.tsx';
import { useKept } from '../kit/kept.ts';
import { Sheet } from '../kit/sheet.tsx';
import type { SessionProps } from '../table/session.ts';
import { toast } from '../toasts.tsx';

interface MemoSheetProps extends SessionProps {
  pad: MemoPad;
  onClose(): void;
}

/** It stays on the round at which it was opened, even if the next begins while they type. */
export function MemoSheet({ session: { parts, connection }, pad: { pages }, onClose }: MemoSheetProps): ReactNode {
  const latest = at(pages, pages.length - 1);
  const [chosen, choose] = useState(latest.round);
  const { round, question, reader, text: saved } = pages.find((page) => page.round === chosen) ?? latest;
  const [text, setText] = useKept(`memo:${round}`, saved);
  const [sending, setSending] = useState(false);
  const send = async (event: SubmitEvent): Promise<void> => {
    event.preventDefault();
    setSending(true);
    const isSaved = await connection.command({ type: 'memo', round, text });
    setSending(false);
    if (!isSaved) return;
    setText(undefined);
    toast('Your memo is saved. You can change it under “Players”.', 'news');
    onClose();
  };
  return (
    <Sheet title={parts.table.hall ? `Memo for round ${round}` : 'Memo'} onClose={onClose}>
      <form className="stack" onSubmit={send}>
        {pages.length > 1 && (
          <Segmented
            label="Round"
            value={round}
            choices={pages.map((page) => ({ value: page.round, label: `${page.round}${page.text && ' ✓'}` }))}
            onChange={choose}
          />
        )}
        <label className="field">
          <span dir="auto">{question}</span>
          <textarea
            className="memo-text control"
            dir="auto"
            rows={7}
            value={text}
            maxLength={LIMITS.memoLength}
            onChange={(event) => setText(event.target.value)}
          />
        </label>
        <p className="muted spread">
          <span>Only {reader ? <bdi translate="no">{reader}</bdi> : 'the facilitators'} can read it.</span>
          <span>
            {text.length} of {LIMITS.memoLength}
          </span>
        </p>
        <Button type="submit" tone="primary" disabled={sending || text.trim() === saved}>
          Save the memo
        </Button>
      </form>
    </Sheet>
  );
}
