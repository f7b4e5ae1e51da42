import { NotebookPen, X } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import type { MemoPad, Parts } from '../../protocol/messages.ts';
import { Button, IconButton } from '../kit/button.tsx';
import { useKept } from '../kit/kept.ts';
import { ON_DEVICE } from '../kit/site.ts';
import type { SessionProps } from '../table/session.ts';

const MemoSheet = lazy(async () => ({ default: (await import('./memo-sheet.tsx')).MemoSheet }));
const OwnPage = lazy(async () => ({ default: (await import('./student-page.tsx')).OwnPage }));

function padOf(parts: Parts): MemoPad | undefined {
  const pad = parts[`memos:${parts.you.person ?? -1}`];
  return pad?.pages.length ? pad : undefined;
}

/** A student's ways to their memos and their page. */
export function OwnButtons({ session }: SessionProps): ReactNode {
  const [sheet, setSheet] = useState<'memos' | 'page'>();
  const { you, table } = session.parts;
  const pad = padOf(session.parts);
  const close = (): void => setSheet(undefined);
  return (
    <>
      {pad && <Button onClick={() => setSheet('memos')}>Your memos</Button>}
      {table.outcome && you.person !== null && !ON_DEVICE && (
        <Button onClick={() => setSheet('page')}>Your page</Button>
      )}
      <Suspense>
        {pad && sheet === 'memos' && <MemoSheet session={session} pad={pad} onClose={close} />}
        {sheet === 'page' && <OwnPage session={session} onClose={close} />}
      </Suspense>
    </>
  );
}

/** It asks until the round's memo is written. Once put off, it asks again when the sitting or the game ends. */
export function MemoBanner({ session }: SessionProps): ReactNode {
  const { paused, outcome } = session.parts.table;
  const [writing, setWriting] = useState(false);
  const [putOff, setPutOff] = useKept('memo-put-off', '');
  const pad = padOf(session.parts);
  const due = pad?.pages.find(({ round, text }) => round === pad.round && text === '');
  const occasion = `${pad?.round} ${paused === 'adjourned' || outcome !== null}`;
  return (
    <>
      {due && putOff !== occasion && (
        <div className="banner memo-banner">
          <NotebookPen size={18} />
          <p className="ellipsis" dir="auto">
            {due.question}
          </p>
          <Button onClick={() => setWriting(true)}>Write memo</Button>
          <IconButton icon={X} label="Write the memo later" onClick={() => setPutOff(occasion)} />
        </div>
      )}
      <Suspense>
        {pad && writing && <MemoSheet session={session} pad={pad} onClose={() => setWriting(false)} />}
      </Suspense>
    </>
  );
}
