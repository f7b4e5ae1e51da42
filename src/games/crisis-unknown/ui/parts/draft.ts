import { useEffect, useEffectEvent, useState } from 'react';
import type { Deadline } from '../../../../client/kit/contract.ts';
import { useSecondsLeft } from '../../../../client/kit/countdown.tsx';
import { readStored, writeStored } from '../../../../client/kit/storage.ts';

const LAST_CALL_SECONDS = 3;

/** An unsent answer to one decision. It outlasts a reload or a change of screen, and no other decision inherits it. */
export function useDraft<Value>(
  name: string,
  decision: string | undefined,
): [Value | undefined, (value: Value) => void] {
  const owner = `${location.pathname} ${decision}`;
  const [kept, setKept] = useState(() => readStored<{ owner: string; value: Value }>(name));
  const keep = (value: Value): void => {
    writeStored(name, { owner, value });
    setKept({ owner, value });
  };
  return [kept?.owner === owner ? kept.value : undefined, keep];
}

/** Sends a draft just before its clock would throw it away. */
export function LastCall({ deadline, onCall }: { deadline: Deadline; onCall(): unknown }): null {
  const due = useSecondsLeft(deadline) <= LAST_CALL_SECONDS;
  const call = useEffectEvent(onCall);
  useEffect(() => {
    if (due) call();
  }, [due]);
  return null;
}
