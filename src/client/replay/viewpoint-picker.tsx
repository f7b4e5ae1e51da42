import type { ReactNode } from 'react';
import type { SeatInfo } from '../../protocol/messages.ts';
import type { Viewpoint } from '../../protocol/replay.ts';
import { OptionList } from '../kit/controls.tsx';
import { parseViewpoint } from './link.ts';

interface ViewpointPickerProps {
  seats: readonly SeatInfo[];
  value: Viewpoint;
  onChange(viewpoint: Viewpoint): void;
}

const labelOf = ({ name, role, team }: SeatInfo): string => (team ? `${team.name}, ${role}: ${name}` : `As ${name}`);

export function ViewpointPicker({ seats, value, onChange }: ViewpointPickerProps): ReactNode {
  return (
    <select aria-label="Viewpoint" value={value} onChange={(event) => onChange(parseViewpoint(event.target.value))}>
      <option value="open">All secrets open</option>
      <option value="public">As a spectator</option>
      <OptionList of={seats.map((info, seat) => [seat, labelOf(info)])} />
    </select>
  );
}
