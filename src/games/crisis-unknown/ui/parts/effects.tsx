import type { ReactNode } from 'react';
import { Bullets } from '../../../../megagame/ui/panel.tsx';
import { describeCard, describeEffects } from '../../public/describe-effects.ts';
import { get } from '../../public/lookup.ts';
import { isWordsAlone } from '../../public/reference.ts';
import type { Effect, Scope } from '../../public/vocabulary.ts';
import { useFacts } from './facts.tsx';

export function CardEffects({ card: id }: { card: string }): ReactNode {
  const { reference, names } = useFacts();
  const card = get(reference.events, id);
  if (!isWordsAlone(card)) return <Effects effects={card.effects} />;
  return <Bullets items={Object.values(describeCard(card, names))} />;
}

/** What something does, a sentence a line. */
export function Effects({ effects, scope }: { effects: readonly Effect[]; scope?: Scope }): ReactNode {
  const { names } = useFacts();
  if (effects.length === 0) return null;
  return <Bullets items={describeEffects(effects, names, scope)} />;
}
