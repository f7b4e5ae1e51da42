import { useEffect, useEffectEvent, useState } from 'react';
import type { PlanPreview } from '../../protocol/messages.ts';
import { type Loaded, messageOf } from '../api.ts';

/** Long enough for the second digit of a number. */
const PAUSE_MS = 150;

export interface Preview extends Loaded<PlanPreview> {
  busy: boolean;
}

/**
 * Loads a plan whenever `question` changes, and none for an empty one. The last plan stays through a wait or a refusal,
 * so that its controls do.
 */
export function usePreview(question: string, load: () => Promise<PlanPreview>): Preview {
  const [answer, setAnswer] = useState<Loaded<PlanPreview> & { to?: string }>({});
  const ask = useEffectEvent(load);
  useEffect(() => {
    if (!question) return;
    let wanted = true;
    const timer = setTimeout(() => {
      ask().then(
        (value) => wanted && setAnswer({ value, to: question }),
        (refusal: unknown) => wanted && setAnswer(({ value }) => ({ value, error: messageOf(refusal), to: question })),
      );
    }, PAUSE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [question]);
  return { ...answer, busy: answer.to !== question };
}
