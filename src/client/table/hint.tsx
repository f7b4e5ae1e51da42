import './hint.css';
import { Lightbulb, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { PublicTypes } from '../../engine/types.ts';
import type { Hint } from '../../protocol/messages.ts';
import { api, messageOf } from '../api.ts';
import { Button, IconButton } from '../kit/button.tsx';
import type { TableProps } from '../kit/contract.ts';
import { toast } from '../toasts.tsx';
import type { TableSession } from './session.ts';

/** A hint belongs to one decision, and is gone once that is made. */
export interface Hinting {
  /** Whether there is a decision to ask about. */
  ready: boolean;
  open: boolean;
  /** Nothing while the bot is thinking. */
  hint: Hint | undefined;
  ask(): void;
  dismiss(): void;
}

/** Nothing for a spectator, or at a table whose host has not allowed hints. */
export function useHinting({ parts, held }: TableSession, props: TableProps<PublicTypes>): Hinting | undefined {
  const [asked, setAsked] = useState<{ decision: string; hint?: Hint }>();
  if (!parts.table.hints || props.seat === undefined || props.outcome) return undefined;
  const decision = props.decisions.find(({ optional }) => !optional)?.id;
  const open = decision !== undefined && asked?.decision === decision;
  const ask = async (): Promise<void> => {
    if (decision === undefined) return;
    setAsked({ decision });
    try {
      const hint = await api<Hint>(`/matches/${held.id}/hint`, { token: held.token, body: { decision } });
      setAsked((current) => (current?.decision === decision ? { decision, hint } : current));
    } catch (error) {
      setAsked((current) => (current?.decision === decision ? undefined : current));
      toast(messageOf(error));
    }
  };
  return { ready: decision !== undefined, open, hint: asked?.hint, ask, dismiss: () => setAsked(undefined) };
}

export function HintButton({ hinting: { ready, open, ask, dismiss } }: { hinting: Hinting }): ReactNode {
  return (
    <Button className="hint-button" tone="quiet" disabled={!ready} aria-expanded={open} onClick={open ? dismiss : ask}>
      <Lightbulb size={18} /> Hint
    </Button>
  );
}

/** It sits under the table and not over it, so that the move can be read against the pieces. */
export function HintBar({ hinting, props }: { hinting: Hinting; props: TableProps<PublicTypes> }): ReactNode {
  const { open, hint, dismiss } = hinting;
  return (
    <div aria-live="polite">
      {open && (
        <section className="hint-bar row" aria-label="Hint">
          <p>
            <span className="eyebrow">The strong bot suggests</span>
            {hint?.words ?? 'Thinking…'}
          </p>
          <Button
            tone="primary"
            disabled={!hint || props.sending}
            onClick={() => hint && props.act(hint.decision, hint.action)}
          >
            Play it
          </Button>
          <IconButton icon={X} label="Dismiss the hint" onClick={dismiss} />
        </section>
      )}
    </div>
  );
}
