import type { ReactNode } from 'react';
import { LIMITS } from '../../protocol/limits.ts';
import { keep, switchTo } from '../keyring.ts';
import { Button } from '../kit/button.tsx';
import type { SessionProps } from './session.ts';

/** On a device that holds several people's places. */
export function Borrowed({ session: { held, parts } }: SessionProps): ReactNode {
  if (!held.others?.length || held.together) return null;
  return (
    <div className="banner borrowed">
      <p>{parts.you.self ? `You are ${parts.you.self.name}.` : 'This device is lent.'}</p>
      <div className="actions">
        {held.others.map((pass) => (
          <Button key={pass.token} onClick={() => switchTo(held, pass)}>
            Switch to {pass.who?.name ?? 'the other place'}
          </Button>
        ))}
        {parts.you.self && !parts.you.actors.includes('facilitator') && held.others.length < LIMITS.sharers && (
          <Button onClick={() => keep(held, { together: true })}>Take turns</Button>
        )}
      </div>
    </div>
  );
}
