import { Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { Player } from '../../../../client/kit/player.tsx';
import { at } from '../../../../engine/lists.ts';
import { Panel, Tag } from '../../../../megagame/ui/panel.tsx';
import { seatsOf } from '../../public/board.ts';
import { useFacts } from './facts.tsx';
import { useSeat, useTeam } from './seat.tsx';

export function Roster(): ReactNode {
  const { board } = useFacts();
  const { seats, online } = useSeat();
  const members = seatsOf(board, useTeam().id);
  if (members.length === 1) return null;
  return (
    <Panel title="Your team" icon={<Users size={18} />}>
      <ul className="plain-list mg-rows cu-roster">
        {members.map((seat) => (
          <li key={seat} className="mg-spread">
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
