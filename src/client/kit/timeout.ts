import { useEffect, useEffectEvent } from 'react';
/** Runs a task once a time has passed, unless it is `false`. The time starts again whenever it or the `cue` changes. */
export function useTimeout(task: () => void, ms: number | false, cue?: unknown): void {
  const run = useEffectEvent(task);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the cue is there only to start the time again
  useEffect(() => {
    if (ms === false) return undefined;
    const timer = setTimeout(() => run(), ms);
    return () => clearTimeout(timer);
  }, [ms, cue]);
}
