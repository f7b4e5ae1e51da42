import type { ReactNode } from 'react';
import { describeEffects } from '../../public/describe-effects.ts';
import type { Effect, Scope } from '../../public/vocabulary.ts';
import { useHall } from './hall.tsx';

/** What something does, a sentence a line. */
export function Effects({ effects, scope }: { effects: readonly Effect[]; scope?: Scope }): ReactNode {
  const { names } = useHall();
  if (effects.length === 0) return null;
  return (
    <ul className="cu-effects">
      {describeEffects(effects, names, scope).map((sentence, index) => (
        <li key={index}>{sentence}</li>
      ))}
    </ul>
  );
}
