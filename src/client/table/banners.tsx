import { Pause } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Actor, Seat } from '../../engine/types.ts';
import type { PauseReason } from '../../protocol/messages.ts';
import { Button } from '../kit/button.tsx';
import { Sheet } from '../kit/sheet.tsx';
import { hasWayIn, WaysIn } from '../lobby/ways-in.tsx';
import { Admissions, isSteward } from './admissions.tsx';
import type { Sitting } from './sitting.ts';
import { Borrowed } from './your-place.tsx';

export const PAUSE_REASONS: Record<PauseReason, string> = {
  asked: 'The clock is paused.',
  closed: 'The game is closed for a break. Nobody can move until it is opened again.',
  network: 'The clock has paused itself, because the players lost the connection.',
  unwatched: 'The clock has paused itself, because every console and projector lost the connection.',
  overrun: 'The clock has paused itself, because this scenario asks more of the server than one game may have.',
  restart: 'The server was restarted, so the clock is paused.',
  rewind: 'The game has been rewound, and the clock is paused.',
};

/** What a viewer must know about the table itself, above the game. */
export function Banners({ sitting, actor }: { sitting: Sitting; actor: Actor | undefined }): ReactNode {
  const { parts } = sitting;
  return (
    <>
      <Borrowed sitting={sitting} />
      <Admissions sitting={sitting} />
      {!parts.table.outcome && actor !== 'facilitator' && <InPlay sitting={sitting} seat={actor} />}
      {actor === undefined && hasWayIn(parts) && <Newcomer sitting={sitting} />}
    </>
  );
}

function InPlay({ sitting, seat }: { sitting: Sitting; seat: Seat | undefined }): ReactNode {
  const { parts, line } = sitting;
  const { paused, seats } = parts.table;
  return (
    <>
      {paused && (
        <div className="banner banner-paused" role="status">
          <Pause size={18} /> {PAUSE_REASONS[paused]}
          {isSteward(parts) && <Button onClick={() => line.command({ type: 'resume' })}>Resume</Button>}
        </div>
      )}
      {seat !== undefined && seats[seat]?.bot && (
        <div className="banner">
          <p>A bot is playing your seat.</p>
          <Button tone="primary" onClick={() => line.command({ type: 'reclaim', seat })}>
            Take it back
          </Button>
        </div>
      )}
      {seat !== undefined && parts.presence.hostAway && <HostAway sitting={sitting} />}
    </>
  );
}

function HostAway({ sitting: { parts, held, line } }: { sitting: Sitting }): ReactNode {
  const { seats, host } = parts.table;
  const idle = [...seats.keys()].filter((seat) => seats[seat]?.person?.id === host.id && !seats[seat].bot);
  const standIn = (): void => {
    for (const seat of idle) void line.command({ type: 'set-bot', seat, level: 'standard' });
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

function Newcomer({ sitting }: { sitting: Sitting }): ReactNode {
  const waiting = sitting.parts.you.admission !== null;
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
            <WaysIn sitting={sitting} />
          </div>
        </Sheet>
      )}
    </div>
  );
}
