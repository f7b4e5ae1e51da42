import { Pause, Timer } from 'lucide-react';
import { type ReactNode, useSyncExternalStore } from 'react';
import { classes } from './classes.ts';
import type { Deadline } from './contract.ts';

const URGENT_SECONDS = 10;
const TICK_MS = 250;

let serverAheadMs = 0;

/** A phone's own clock may be minutes out, so deadlines are read against the server's. */
export function setServerTime(now: number): void {
  serverAheadMs = now - Date.now();
}

export function serverNow(): number {
  return Date.now() + serverAheadMs;
}

/** The server's time, to the second. */
export function useNow(): number {
  return useTicking(() => Math.floor(serverNow() / 1000) * 1000);
}

export function useSecondsLeft({ endsAt, pausedAt }: Deadline): number {
  return useTicking(() => Math.max(0, Math.ceil((endsAt - (pausedAt ?? serverNow())) / 1000)));
}

/** "4:05". */
export function minutesAndSeconds(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export function Countdown({ deadline }: { deadline: Deadline }): ReactNode {
  const left = useSecondsLeft(deadline);
  const paused = deadline.pausedAt !== undefined;
  return (
    <span
      className={classes('countdown inline-row', left <= URGENT_SECONDS && !paused && 'is-urgent')}
      role="timer"
      aria-label={paused ? 'Time left, paused' : 'Time left'}
    >
      {paused ? <Pause size={16} /> : <Timer size={16} />}
      {minutesAndSeconds(left)}
    </span>
  );
}

/** Renders again whenever a reading of the time changes. */
function useTicking(read: () => number): number {
  return useSyncExternalStore(onTick, read);
}

function onTick(listener: () => void): () => void {
  const timer = setInterval(listener, TICK_MS);
  return () => clearInterval(timer);
}
