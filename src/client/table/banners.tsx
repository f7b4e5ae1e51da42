import { Pause } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Actor, Seat } from '../../engine/types.ts';
import type { PauseReason } from '../../protocol/messages.ts';
import { TroubleBanner } from '../hall/trouble-banner.tsx';
import { Button } from '../kit/button.tsx';
import { Sheet } from '../kit/sheet.tsx';
import { ON_DEVICE } from '../kit/site.ts';
import { hasWayIn, WaysIn } from '../lobby/ways-in.tsx';
import { Admissions, isSteward } from './admissions.tsx';
import { Borrowed } from './borrowed.tsx';
import type { SessionProps } from './session.ts';
import { LinkReminder } from './your-place.tsx';

export const PAUSE_REASONS: Record<PauseReason, string> = {
  asked: 'The clock is paused.',
  closed: 'The game is closed for a break. Nobody can move until it is opened again.',
  adjourned: 'This sitting is over. Nobody can move until the next one opens.',
  network: 'The clock has paused itself, because the players lost the connection.',
  unwatched: 'The clock has paused itself, because every console and projector lost the connection.',
  overrun: 'The clock has paused itself, because this scenario asks more of the server than one game may have.',
  restart: 'The server was restarted, so the clock is paused.',
  rewind: 'The game has been rewound, and the clock is paused.',
};

export function resumeWords(paused: PauseReason): string {
  return paused === 'adjourned' ? 'Open the next sitting' : 'Resume';
}

/** What a viewer must know about the table itself, above the game. */
export function Banners({ session, actor }: SessionProps & { actor: Actor | undefined }): ReactNode {
  const { parts } = session;
  return (
    <>
      {actor !== 'facilitator' && <TroubleBanner trouble={session.trouble} />}
      <Borrowed session={session} />
      <Admissions session={session} />
      {!parts.table.outcome && actor !== 'facilitator' && <InPlay session={session} seat={actor} />}
      {actor === undefined && !session.held.together && !ON_DEVICE && hasWayIn(parts) && <Newcomer session={session} />}
    </>
  );
}

function InPlay({ session, seat }: SessionProps & { seat: Seat | undefined }): ReactNode {
  const { parts, connection } = session;
  const { paused, seats } = parts.table;
  return (
    <>
      {paused && (
        <div className="banner banner-paused" role="status">
          <Pause size={18} /> {PAUSE_REASONS[paused]}
          {isSteward(parts) && (
            <Button onClick={() => connection.command({ type: 'resume' })}>{resumeWords(paused)}</Button>
          )}
        </div>
      )}
      {paused === 'adjourned' && seat !== undefined && !ON_DEVICE && <LinkReminder session={session} />}
      {seat !== undefined && seats[seat]?.bot && (
        <div className="banner">
          <p>A bot is playing your seat.</p>
          <Button tone="primary" onClick={() => connection.command({ type: 'reclaim', seat })}>
            Take it back
          </Button>
        </div>
      )}
      {seat !== undefined && parts.presence.hostAway && <HostAway session={session} />}
    </>
  );
}

function HostAway({ session: { parts, held, connection } }: SessionProps): ReactNode {
  const { seats, host } = parts.table;
  const idle = [...seats.keys()].filter((seat) => seats[seat]?.person?.id === host.id && !seats[seat].bot);
  const standIn = (): void => {
    for (const seat of idle) void connection.command({ type: 'set-bot', seat });
  };
  // A host who is sharing this device has gone nowhere.
  if (held.others?.some(({ who }) => who?.id === host.id)) return null;
  return (
    idle.length > 0 && (
      <div className="banner" role="status">
        <p>
          <bdi translate="no">{host.name}</bdi>, the host, has gone. You can carry on without them.
        </p>
        <Button tone="primary" onClick={standIn}>
          Let a bot play
        </Button>
      </div>
    )
  );
}

function Newcomer({ session }: SessionProps): ReactNode {
  const waiting = session.parts.you.admission !== null;
  const [joining, setJoining] = useState(waiting);
  return (
    <div className="banner">
      <p>{waiting ? 'You are waiting to be let in.' : 'Late, or on another device?'}</p>
      <Button tone="primary" onClick={() => setJoining(true)}>
        {waiting ? 'Show my number' : 'Join in'}
      </Button>
      {joining && (
        <Sheet title="Join the game" onClose={() => setJoining(false)}>
          <div className="lobby">
            <WaysIn session={session} />
          </div>
        </Sheet>
      )}
    </div>
  );
}
