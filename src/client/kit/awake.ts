import { useEffect } from 'react';
import { onActivation } from './activation.ts';

interface ScreenLock {
  /** Rejects when the browser refuses for now. It does no harm while it is on. */
  enable(): Promise<unknown>;
  disable(): void;
}

let loading: Promise<ScreenLock | undefined> | undefined;

/** Keeps the screen from dimming and locking, for as long as it is `wanted` and the component is shown. */
export function useAwake(wanted: boolean): void {
  useEffect(() => {
    if (!wanted) return undefined;
    const leaving = new AbortController();
    const { signal } = leaving;
    loading ??= 'wakeLock' in navigator ? Promise.resolve(wakeLock()) : silentVideo().catch(() => undefined);
    void loading.then((lock) => {
      if (!lock || signal.aborted) return;
      const enable = (): unknown => document.hidden || lock.enable().catch(() => undefined);
      enable();
      // A browser puts it out when the page is hidden, and may enable it only inside a gesture.
      document.addEventListener('visibilitychange', enable, { signal });
      onActivation(enable, signal);
      signal.addEventListener('abort', () => lock.disable());
    });
    return () => leaving.abort();
  }, [wanted]);
}

function wakeLock(): ScreenLock {
  let held: Promise<WakeLockSentinel | undefined> = Promise.resolve(undefined);
  const request = (): Promise<WakeLockSentinel | undefined> =>
    navigator.wakeLock.request('screen').catch(() => undefined);
  return {
    enable(): Promise<unknown> {
      held = held.then((lock) => (lock && !lock.released ? lock : request()));
      return held;
    },
    disable(): void {
      held = held.then((lock) => lock?.release().then(() => undefined));
    },
  };
}

/** Plain HTTP has no wake lock, but a screen stays lit while a video plays. */
async function silentVideo(): Promise<ScreenLock> {
  const { default: NoSleep } = await import('nosleep.js');
  // Its types describe an ES module, in a package that TypeScript takes for CommonJS.
  return new (NoSleep as unknown as new () => ScreenLock)();
}
