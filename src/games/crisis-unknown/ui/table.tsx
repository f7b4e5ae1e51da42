import './frame.css';
import type { ReactNode } from 'react';
import { stationOf } from '../public/whereabouts.ts';
import { MODULE_SCREENS } from './modules.ts';
import { type Props, SeatProvider } from './parts/seat.tsx';

export function Table(props: Props): ReactNode {
  const role = props.view.seat?.roles[0];
  const station = role ? stationOf(role, 'play') : 'map';
  const Screen = MODULE_SCREENS[station === 'anywhere' || station === 'team-table' ? 'operations' : station];
  return (
    <SeatProvider {...props}>
      <div className="cu-body">
        <Screen />
      </div>
    </SeatProvider>
  );
}
