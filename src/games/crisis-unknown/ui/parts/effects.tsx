import type { ReactNode } from 'react';
import { Bullets } from '../../../../megagame/ui/panel.tsx';
import { describeEffects } from '../../public/describe-effects.ts';
import type { Effect, Scope } from '../../public/vocabulary.ts';
import { useFacts } from './facts.tsx';

/** What something does, a sentence a line. */
export function Effects({ effects, scope }: { effects: readonly Effect[]; scope?: Scope }): ReactNode {
  const { names } = useFacts();
  if (effects.length === 0) return null;
  return <Bullets items={describeEffects(effects, names, scope)} />;
}
