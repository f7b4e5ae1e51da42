import type { ReactNode } from 'react';
import { capitalised, signed } from '../../../../engine/words.ts';
import { type Board, standingOf } from '../../public/board.ts';
import { measure } from '../../public/conditions.ts';
import type { Say } from '../../public/say.ts';
import { useFacts } from '../parts/facts.tsx';
import { inOrder, type ModuleConsole, type Scene } from '../parts/module.tsx';
import { SceneRows } from '../parts/scene-rows.tsx';
import { stabilityTone } from '../parts/stability.tsx';
import { TeamBadge } from '../parts/team.tsx';
import { useNews } from './ticker.tsx';

export function scenesFor(
  modules: readonly ModuleConsole[],
  board: Board,
  hasNews: boolean,
  say: Say,
): (Scene & { title: string })[] {
  const scenes: Scene[] = [
    ...modules.flatMap(({ scene }) => scene ?? []),
    { title: say`Nations`, Scene: Nations, order: 1 },
    { title: 'News', Scene: News, order: 3, when: () => hasNews },
  ];
  return inOrder(scenes)
    .filter(({ when }) => when?.(board) ?? true)
    .map((scene) => ({ ...scene, title: say(scene.title) }));
}

function News(): ReactNode {
  return (
    <SceneRows>
      {useNews().map(({ key, text, announced, mark }) => (
        <li key={key} className="cu-scene-news">
          <p dir="auto">
            {announced && <b data-tone="warn">Control: </b>}
            {mark && <b data-tone={mark === 'verified' ? 'good' : 'accent'}>{capitalised(mark)}: </b>}
            {text}
          </p>
        </li>
      ))}
    </SceneRows>
  );
}

function Nations(): ReactNode {
  const facts = useFacts();
  const { board, say } = facts;
  return (
    <SceneRows>
      {board.nations.map((nation) => {
        const { stability, inUnrest } = standingOf(board, nation);
        return (
          <li key={nation} className="cu-scene-nation">
            <TeamBadge team={nation} />
            <span>
              <small>{inUnrest ? 'Unrest' : say`Stability`}</small>{' '}
              <b data-tone={stabilityTone(board, nation, stability)}>{signed(stability)}</b>
            </span>
            <span>
              <small>Cities</small> <b>{measure(facts, { type: 'cities', of: [nation] }, {})}</b>
            </span>
          </li>
        );
      })}
    </SceneRows>
  );
}
