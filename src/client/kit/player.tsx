import { Bot, WifiOff } from 'lucide-react';
import type { ReactNode } from 'react';
import type { SeatInfo } from './contract.ts';

/** A seat's name, marked when a bot is playing it or its person is away. */
export function Player({ seat, online }: { seat: SeatInfo; online: boolean }): ReactNode {
  return (
    <span className="player inline-row">
      <bdi className="ellipsis" translate="no">
        {seat.name}
      </bdi>
      {seat.bot && <Bot size={15} role="img" aria-hidden={false} aria-label="played by a bot" />}
      {seat.person?.attends === 'device' && !seat.bot && !online && (
        <WifiOff size={15} role="img" aria-hidden={false} aria-label="offline" />
      )}
    </span>
  );
}
