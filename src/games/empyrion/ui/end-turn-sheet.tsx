import type { ReactNode } from 'react';
import { Confirm } from '../../../client/kit/sheet.tsx';
import { must } from '../../../engine/lists.ts';
import { listed } from '../../../engine/words.ts';
import type { Content } from '../public/cards.ts';
import { buildObstacle, citizenObstacle } from '../public/obstacles.ts';
import type { PlayAsk } from '../public/types.ts';
import { useScene } from './scene.ts';

/** The buildings and Citizens that would give Influence at once, by name. */
export function influenceInReach(ask: PlayAsk, content: Content): string[] {
  return [
    ...content.buildings.filter(({ id, influence }) => influence > 0 && !buildObstacle(ask, id, content)),
    ...content.citizens.filter(({ id, effect }) => effect.type === 'influence' && !citizenObstacle(ask, id, content)),
  ].map(({ name }) => name);
}

export function EndTurnSheet(): ReactNode {
  const { playing, content, answer, pickUp } = useScene();
  return (
    <Confirm
      title="End your turn?"
      verb="End it anyway"
      onConfirm={() => answer({ type: 'end' })}
      onClose={() => pickUp(undefined)}
    >
      You could still gain Influence from your {listed(influenceInReach(must(playing), content), 'or')}.
    </Confirm>
  );
}
