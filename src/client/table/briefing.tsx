import type { ReactNode } from 'react';
import { InBrief } from '../brief.tsx';
import { Learn } from '../home/learn.tsx';
import { keep } from '../keyring.ts';
import { Button } from '../kit/button.tsx';
import { Sheet } from '../kit/sheet.tsx';
import type { SessionProps } from './session.ts';

/** Greets someone who has gone straight to their first game against bots. The game waits for them behind it. */
export function Briefing({ session: { manifest, held, parts } }: SessionProps): ReactNode {
  if (!held.unbriefed || !manifest.brief) return null;
  const close = (): void => keep(held, { unbriefed: undefined });
  return (
    <Sheet title={`${manifest.title} in brief`} onClose={close} stacked>
      <InBrief brief={manifest.brief(parts.reference)} />
      <p className="muted">
        Tap anything on the table to read about it. The book at the top has all the rules
        {parts.table.hints && ', and Hint suggests a move'}.
      </p>
      <div className="actions">
        <Learn manifest={manifest}>Teach me first</Learn>
        <Button tone="primary" onClick={close}>
          Play
        </Button>
      </div>
    </Sheet>
  );
}
