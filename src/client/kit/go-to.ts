import { useEffect, useEffectEvent } from 'react';
import type { Asked } from './contract.ts';
import { useKept } from './kept.ts';

/** The id of the decision that the viewer has asked to be taken to, until its table has done so. */
export function useDestination(): ReturnType<typeof useKept<string>> {
  return useKept('go-to', '');
}

/** For a table of several screens: shows the one where a decision is made, when the viewer asks the frame for it. */
export function useGoTo<Ask>(decisions: readonly Asked<Ask>[], show: (ask: Ask) => void): void {
  const [destination, setDestination] = useDestination();
  const wanted = decisions.find(({ id }) => id === destination);
  const arrive = useEffectEvent(({ ask }: Asked<Ask>) => {
    show(ask);
    setDestination(undefined);
  });
  useEffect(() => {
    if (wanted) arrive(wanted);
  }, [wanted]);
}
