import { Pause } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Actor } from '../../engine/types.ts';
import type { PauseReason } from '../../protocol/messages.ts';
import { Button } from '../kit/button.tsx';
import { Sheet } from '../kit/sheet.tsx';
import { JoinForm } from '../lobby/join-form.tsx';
import type { Sitting } from './sitting.ts';

export const PAUSE_REASONS: Record<PauseReason, string> = {
  asked: 'The clock is paused.',
  unwatched: 'The clock has paused itself, because every console and projector lost the connection.',
  restart: 'The server was restarted, so the clock is paused.',
  rewind: 'The game has been rewound, and the clock is paused.',
};

/** What a viewer must know about the table itself, above the game. */
export function Banners({ sitting, actor }: { sitting: Sitting; actor: Actor | undefined }): ReactNode {
  const { parts, line } = sitting;
  const { paused, seats, hall, outcome } = parts.table;
  if (outcome || actor === 'facilitator') return null;
  return (
    <>
      {paused && (
        <p className="banner banner-paused" role="status">
          <Pause size={18} /> {PAUSE_REASONS[paused]}
        </p>
      )}
      {actor !== undefined && seats[actor]?.bot && (
        <div className="banner">
          <p>A bot is playing your seat.</p>
          <Button tone="primary" onClick={() => line.command({ type: 'reclaim', seat: actor })}>
            Take it back
          </Button>
        </div>
      )}
      {actor === undefined && hall && seats.some((seat) => seat.bot) && <LateArrival sitting={sitting} />}
    </>
  );
}

function LateArrival({ sitting }: { sitting: Sitting }): ReactNode {
  const [joining, setJoining] = useState(false);
  return (
    <div className="banner">
      <p>Late? Take over a role from autopilot.</p>
      <Button tone="primary" onClick={() => setJoining(true)}>
        Join in
      </Button>
      {joining && (
        <Sheet title="Join the game" onClose={() => setJoining(false)}>
          <JoinForm sitting={sitting} />
        </Sheet>
      )}
    </div>
  );
}
