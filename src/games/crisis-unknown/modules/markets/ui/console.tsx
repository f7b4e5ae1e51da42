import type { ReactNode } from 'react';
import { sharesIn } from '../../../public/board.ts';
import { useFacts } from '../../../ui/parts/facts.tsx';
import type { ModuleConsole } from '../../../ui/parts/module.tsx';
import { SceneRows } from '../../../ui/parts/scene-rows.tsx';
import { Emblem } from '../../../ui/parts/team.tsx';
import { MarketBoard } from './market-board.tsx';
import { Queue } from './queue.tsx';

export const marketsConsole: ModuleConsole = {
  glance: { middle: Queue, below: Glance },
  scene: { title: 'Markets', Scene },
};

function Glance(): ReactNode {
  return (
    <>
      <h2 className="eyebrow">Markets</h2>
      <MarketBoard />
    </>
  );
}

function Scene(): ReactNode {
  const { board, reference } = useFacts();
  return (
    <SceneRows>
      {reference.markets.map(({ id, name }) => (
        <li key={id} className="cu-scene-market">
          <span>{name}</span>
          <span className="cu-scene-pieces wrap">
            {sharesIn(board, id).map((holder, share) =>
              holder ? <Emblem key={share} team={holder} /> : <i key={share} />,
            )}
          </span>
        </li>
      ))}
    </SceneRows>
  );
}
