import { memo, type ReactNode, useMemo } from 'react';
import type { PublicTypes } from '../../engine/types.ts';
import type { Screens, TableProps } from '../kit/contract.ts';
import { useShownEvents } from '../kit/shown-events.ts';
import { Scroller } from './scroller.tsx';

export function useSentences(screens: Screens, { events, name, reference }: TableProps<PublicTypes>): string[] {
  const shown = useShownEvents();
  return useMemo(
    () => events.slice(0, shown).flatMap((event) => screens.narrate(event, { name, reference }) ?? []),
    [screens, events, shown, name, reference],
  );
}

export const Log = memo(function Log({ sentences }: { sentences: readonly string[] }): ReactNode {
  return (
    <section className="log">
      <h2 className="eyebrow">Log</h2>
      <Scroller label="Log">
        {sentences.map((sentence, index) => (
          <li key={index}>{sentence}</li>
        ))}
      </Scroller>
    </section>
  );
});
