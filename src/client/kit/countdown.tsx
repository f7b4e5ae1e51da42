import { Timer } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { classes } from './classes.ts';
import type { Deadline } from './contract.ts';

const URGENT_SECONDS = 10;
const TICK_MS = 250;

let serverAheadMs = 0;

/** A phone's own clock may be minutes out, so deadlines are read against the server's. */
export function setServerTime(now: number): void {
  serverAheadMs = now - Date.now();
}

export function useSecondsLeft({ endsAt }: Deadline): number {
  const [, setShown] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setShown(secondsUntil(endsAt)), TICK_MS);
    return () => clearInterval(timer);
  }, [endsAt]);
  return secondsUntil(endsAt);
}

export function Countdown({ deadline }: { deadline: Deadline }): ReactNode {
  const left = useSecondsLeft(deadline);
  return (
    <span className={classes('countdown', left <= URGENT_SECONDS && 'is-urgent')} role="timer" aria-label="Time left">
      <Timer size={16} />
      {Math.floor(left / 60)}:{String(left % 60).padStart(2, '0')}
    </span>
  );
}

function secondsUntil(endsAt: number): number {
  return Math.max(0, Math.ceil((endsAt - Date.now() - serverAheadMs) / 1000));
}
