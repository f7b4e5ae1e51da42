import type { ReactNode } from 'react';
import type { TableProps } from '../../../client/kit/contract.ts';
import { Player } from '../../../client/kit/player.tsx';
import { at } from '../../../engine/lists.ts';
import type { PartnershipsPublic } from '../public/types.ts';
import { Boardroom } from './boardroom.tsx';

export function Table(props: TableProps<PartnershipsPublic>): ReactNode {
  const { view, events, decisions, clocks, seats, online, sending, name, act } = props;
  const [decision] = decisions;
  return (
    <Boardroom
      table={view.public}
      own={view.seat}
      secrets={view.secrets}
      events={events}
      ask={decision?.ask}
      deadline={Object.values(clocks)[0]}
      sending={sending}
      name={name}
      nameplate={(side) => <Player seat={at(seats, side)} online={online.includes(side)} />}
      onAct={(action) => decision && act(decision.id, action)}
    />
  );
}
