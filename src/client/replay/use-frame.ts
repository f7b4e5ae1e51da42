import { useEffect, useRef, useState } from 'react';
import { must } from '../../engine/lists.ts';
import type { View } from '../../engine/types.ts';
import { messageOf } from '../api.ts';
import type { ReplayLoader } from './loader.ts';

export interface Frame {
  replay: ReplayLoader;
  step: number;
  view: View;
  /** Counts the jumps so far: every change but one step forward. */
  cut: number;
}

/**
 * The frame on show, which stays until the wanted one has come. One is fetched at a time, so that dragging across a
 * long game does not ask for all of it.
 */
export function useFrame(replay: ReplayLoader, step: number): { frame?: Frame | undefined; error?: string } {
  const [shown, setShown] = useState<{ frame?: Frame | undefined; error?: string }>({});
  const queue = useRef(Promise.resolve());
  useEffect(() => {
    let wanted = true;
    const show = async (): Promise<void> => {
      if (!wanted) return;
      const view = must(await replay.viewAt(step));
      if (!wanted) return;
      setShown(({ frame: before }) => {
        const follows = before?.replay === replay && before.step === step - 1;
        return { frame: { replay, step, view, cut: (before?.cut ?? 0) + (follows ? 0 : 1) } };
      });
    };
    queue.current = queue.current
      .then(show)
      .catch((error: unknown) => setShown(({ frame }) => ({ frame, error: messageOf(error) })));
    return () => {
      wanted = false;
    };
  }, [replay, step]);
  return shown;
}
