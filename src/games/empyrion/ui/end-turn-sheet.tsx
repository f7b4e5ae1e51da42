import type { ReactNode } from 'react';
import { Confirm } from '../../../client/kit/sheet.tsx';
import { must } from '../../../engine/lists.ts';
import { useScene } from './scene.ts';
import { leftUnspent } from './waste.ts';

export function EndTurnSheet(): ReactNode {
  const { playing, content, answer, pickUp } = useScene();
  return (
    <Confirm
      title="End your turn?"
      verb="End it anyway"
      onConfirm={() => answer({ type: 'end' })}
      onClose={() => pickUp(undefined)}
    >
      {leftUnspent(must(playing), content)}
    </Confirm>
  );
}
