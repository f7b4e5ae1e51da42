import type { ReactNode } from 'react';
import type { Actor } from '../../engine/types.ts';
import type { Parts } from '../../protocol/messages.ts';

export function isWaitedFor(parts: Parts, actor: Actor): boolean {
  return parts[`asks:${actor}`]?.some((decision) => !decision.optional) ?? false;
}

interface RoleSwitcherProps {
  parts: Parts;
  actor: Actor | undefined;
  onChoose(actor: Actor): void;
}

/** For someone with several roles: a tab for each, marked while play waits for it. */
export function RoleSwitcher({ parts, actor, onChoose }: RoleSwitcherProps): ReactNode {
  if (parts.you.actors.length < 2) return null;
  return (
    <nav className="roles" aria-label="Your roles">
      {parts.you.actors.map((own) => (
        <button key={own} type="button" aria-pressed={own === actor} onClick={() => onChoose(own)}>
          {own === 'facilitator' ? 'Facilitator' : parts.table.seats[own]?.role}
          {isWaitedFor(parts, own) && <span className="dot" role="img" aria-label="needs you" />}
        </button>
      ))}
    </nav>
  );
}
