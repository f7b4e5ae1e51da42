import type { ReactNode } from 'react';
import { describeEffects } from '../../public/describe-effects.ts';
import type { Effect, Scope } from '../../public/vocabulary.ts';
import { useFacts } from './facts.tsx';

/** What something does, a sentence a line. */
export function Effects({ effects, scope }: { effects: readonly Effect[]; scope?: Scope }): ReactNode {
  const { names } = useFacts();
  if (effects.length === 0) return null;
  return (
    <ul className="mg-bullets">
      {describeEffects(effects, names, scope).map((sentence, index) => (
        <li key={index}>{sentence}</li>
      ))}
    </ul>
  );
}
