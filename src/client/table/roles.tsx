import type { ReactNode } from 'react';
import type { Actor } from '../../engine/types.ts';
import type { Asked, Parts } from '../../protocol/messages.ts';
import type { Screens } from '../kit/contract.ts';
import { Countdown } from '../kit/countdown.tsx';

/** A decision of this role that play waits for. */
export function turnOf(parts: Parts, actor: Actor, screens: Screens): Asked | undefined {
  return parts[`asks:${actor}`]?.find(
    ({ optional, signOff, ask }) => !optional && !signOff && !screens.isAnsweredInAdvance?.(ask),
  );
}

export function roleOf(parts: Parts, actor: Actor): string | undefined {
  return actor === 'facilitator' ? 'Facilitator' : parts.table.seats[actor]?.role;
}

export interface RolesProps {
  parts: Parts;
  screens: Screens;
  /** The role on show. */
  actor: Actor | undefined;
  onChoose(actor: Actor): void;
}

/** For someone with several roles: a tab for each, lit on its turn and marked until it has finished. */
export function RoleSwitcher({ parts, screens, actor, onChoose }: RolesProps): ReactNode {
  if (parts.you.actors.length < 2) return null;
  return (
    <nav className="roles" aria-label="Your roles">
      {parts.you.actors.map((own) => {
        const turn = turnOf(parts, own, screens);
        const unfinished = parts[`asks:${own}`]?.some(({ optional }) => !optional);
        const deadline = parts.clocks[turn?.clock ?? ''];
        return (
          <button
            key={own}
            type="button"
            aria-pressed={own === actor}
            className={turn && 'is-due'}
            onClick={() => onChoose(own)}
          >
            {roleOf(parts, own)} {deadline && own !== actor && <Countdown deadline={deadline} />}
            {unfinished && <span className="dot" role="img" aria-label={turn ? 'needs you' : 'not finished'} />}
          </button>
        );
      })}
    </nav>
  );
}
