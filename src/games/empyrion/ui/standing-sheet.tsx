import type { ReactNode } from 'react';
import { Segmented } from '../../../client/kit/controls.tsx';
import { must } from '../../../engine/lists.ts';
import { STANDING_ANSWERS, type Standing } from '../public/types.ts';
import { useScene } from './scene.ts';
import { TableSheet } from './sheet-parts.tsx';

export const STANDING_NAMES: Record<Standing, string> = {
  ask: 'Ask to block',
  always: 'Always block',
  never: 'Never block',
};

const MEANINGS: Record<Standing, string> = {
  ask: 'You are asked whenever you hold any Citizen, even one that cannot block.',
  always: 'You block whenever you can, even an attempt on a card that you lack.',
  never: 'You let every move through, and keep your Citizens.',
};

export function StandingSheet(): ReactNode {
  const { own, decisions, act } = useScene();
  const { standing } = must(own);
  const decision = decisions.find(({ ask }) => ask.type === 'standing');
  return (
    <TableSheet title="When a rival moves against you">
      <Segmented
        label="Standing answer"
        value={standing}
        choices={STANDING_ANSWERS.map((value) => ({ value, label: STANDING_NAMES[value] }))}
        onChange={(answer) => decision && act(decision.id, { type: 'standing', answer })}
      />
      <p>{MEANINGS[standing]}</p>
      <p className="muted">
        Which answer you choose is secret. It comes after the same short pause whatever you hold, so it tells your
        rivals nothing of your hand.
      </p>
    </TableSheet>
  );
}
