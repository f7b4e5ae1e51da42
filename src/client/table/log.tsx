import { memo, type ReactNode } from 'react';
import { Sentence } from '../kit/sentence.tsx';
import { Scroller } from './scroller.tsx';

interface LogProps {
  sentences: readonly string[];
  /** How many of them, at the end, tell of the last move. */
  latest?: number | undefined;
}

export const Log = memo(function Log({ sentences, latest = 1 }: LogProps): ReactNode {
  return (
    <section className="log column">
      <h2 className="eyebrow">Log</h2>
      <Scroller label="Log">
        {sentences.map((sentence, index) => (
          <li key={index} className={index < sentences.length - latest ? undefined : 'is-latest'}>
            <Sentence>{sentence}</Sentence>
          </li>
        ))}
      </Scroller>
    </section>
  );
});
