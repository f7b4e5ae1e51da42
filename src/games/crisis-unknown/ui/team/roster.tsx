import { Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { Player } from '../../../../client/kit/player.tsx';
import { at } from '../../../../engine/lists.ts';
import { seatsOf } from '../../public/board.ts';
import { useHall } from '../parts/hall.tsx';
import { Panel, Tag } from '../parts/panel.tsx';
import { useSeat, useTeam } from '../parts/seat.tsx';

export function Roster(): ReactNode {
  const { board } = useHall();
  const { seats, online } = useSeat();
  return (
    <Panel title="Your team" icon={<Users size={18} />}>
      <ul className="plain-list cu-rows cu-roster">
        {seatsOf(board, useTeam().id).map((seat) => (
          <li key={seat} className="cu-spread">
            <div>
              {at(seats, seat).person ? <Player seat={at(seats, seat)} online={online.includes(seat)} /> : 'Autopilot'}
              <small>{at(seats, seat).role}</small>
            </div>
            {board.ready[seat] && <Tag tone="good">Ready</Tag>}
          </li>
        ))}
      </ul>
    </Panel>
  );
}
