import { memo, type ReactNode, useMemo } from 'react';
import type { PublicTypes, Seat } from '../../engine/types.ts';
import { isolated } from '../../engine/words.ts';
import type { FormerName } from '../../protocol/messages.ts';
import { formerAt } from '../former-names.ts';
import type { Screens, TableProps } from '../kit/contract.ts';
import { Sentence } from '../kit/sentence.tsx';
import { useShownEvents } from '../kit/shown-events.ts';
import { Scroller } from './scroller.tsx';

const NO_NAMES: FormerName[] = [];

export function useSentences(screens: Screens, props: TableProps<PublicTypes>, formerNames = NO_NAMES): string[] {
  const { events, name, reference } = props;
  const shown = useShownEvents();
  return useMemo(
    () =>
      events.slice(0, shown).flatMap((event, index) => {
        const nameThen = (seat: Seat): string => isolated(formerAt(formerNames, seat, index)?.name ?? name(seat));
        return screens.narrate(event, { name: nameThen, reference }) ?? [];
      }),
    [screens, events, shown, name, reference, formerNames],
  );
}

export const Log = memo(function Log({ sentences }: { sentences: readonly string[] }): ReactNode {
  return (
    <section className="log">
      <h2 className="eyebrow">Log</h2>
      <Scroller label="Log">
        {sentences.map((sentence, index) => (
          <li key={index}>
            <Sentence>{sentence}</Sentence>
          </li>
        ))}
      </Scroller>
    </section>
  );
});
