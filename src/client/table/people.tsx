import { type ReactNode, useState } from 'react';
import { plural } from '../../engine/words.ts';
import { api, messageOf } from '../api.ts';
import { Button } from '../kit/button.tsx';
import { Invite, Share } from '../lobby/invite.tsx';
import { Seats } from '../lobby/seats.tsx';
import { toast } from '../toasts.tsx';
import type { Sitting } from './sitting.ts';

/** Who is at a game in play, and the ways to change that. */
export function People({ sitting }: { sitting: Sitting }): ReactNode {
  const { spectators } = sitting.parts.presence;
  return (
    <div className="stack">
      <Seats sitting={sitting} />
      {spectators > 0 && <p className="muted">{plural(spectators, 'spectator')} watching.</p>}
      <MoveDevice sitting={sitting} />
      <h3>Invite spectators</h3>
      <Invite code={sitting.held.code} />
    </div>
  );
}

export function MoveDevice({ sitting: { held } }: { sitting: Sitting }): ReactNode {
  const [path, setPath] = useState<string>();
  if (!held.token) return null;
  const offer = async (): Promise<void> => {
    try {
      const { token } = await api<{ token: string }>(`/matches/${held.id}/transfer`, { token: held.token, body: {} });
      setPath(
        `/t/${held.code}#${new URLSearchParams({ seat: token, ...(held.hostToken && { host: held.hostToken }) })}`,
      );
    } catch (error) {
      toast(messageOf(error));
    }
  };
  if (!path) return <Button onClick={offer}>Move to another device</Button>;
  return (
    <Share path={path} label="Your seat’s link">
      <p>Open this on the other device, and your seat moves there. Show it to nobody else.</p>
    </Share>
  );
}
