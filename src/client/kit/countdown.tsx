import { Pause, Timer } from 'lucide-react';
import { type ReactNode, useSyncExternalStore } from 'react';
import { classes } from './classes.ts';
import type { Deadline } from './contract.ts';

const URGENT_SECONDS = 10;
const TICK_MS = 250;
/** With more than this left, a clock shows when it ends, and not how soon. */
const LONGEST_COUNTED_SECONDS = 99 * 60;
const DAY_MS = 24 * 3_600_000;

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

function secondsLeft({ endsAt, pausedAt }: Deadline): number {
  return Math.max(0, Math.ceil((endsAt - (pausedAt ?? serverNow())) / 1000));
}

/** "4:05". */
export function minutesAndSeconds(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** "Thu 20:00", in this device's own time. */
export function momentOf(time: number): string {
  const date = time - serverNow() < 6 * DAY_MS ? {} : ({ day: 'numeric', month: 'short' } as const);
  return new Date(time).toLocaleString([], { weekday: 'short', ...date, hour: 'numeric', minute: '2-digit' });
}

/** "4:05", or for a deadline that is hours away "Thu 20:00". */
export function useClockFace(deadline: Deadline): { face: string; left: number; isFar: boolean } {
  const { endsAt, pausedAt } = deadline;
  const left = useTicking(() => Math.min(secondsLeft(deadline), LONGEST_COUNTED_SECONDS));
  const isFar = left === LONGEST_COUNTED_SECONDS;
  return { face: !isFar ? minutesAndSeconds(left) : pausedAt === undefined ? momentOf(endsAt) : 'Paused', left, isFar };
}

export function Countdown({ deadline }: { deadline: Deadline }): ReactNode {
  const { face, left, isFar } = useClockFace(deadline);
  const paused = deadline.pausedAt !== undefined;
  const name = isFar ? 'Deadline' : 'Time left';
  return (
    <span
      className={classes('countdown inline-row', left <= URGENT_SECONDS && !paused && 'is-urgent')}
      role="timer"
      aria-label={paused ? `${name}, paused` : name}
    >
      {paused ? <Pause size={16} /> : <Timer size={16} />}
      {face}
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
