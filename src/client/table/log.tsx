import { memo, type ReactNode, useMemo } from 'react';
import type { PublicTypes } from '../../engine/types.ts';
import type { Screens, TableProps } from '../kit/contract.ts';
import { Scroller } from './scroller.tsx';

export function useSentences(screens: Screens, { events, name, reference }: TableProps<PublicTypes>): string[] {
  return useMemo(
    () => events.flatMap((event) => screens.narrate(event, { name, reference }) ?? []),
    [screens, events, name, reference],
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
