import type { ReactNode } from 'react';
import type { SeatInfo } from '../../protocol/messages.ts';
import type { Viewpoint } from '../../protocol/replay.ts';
import { parseViewpoint } from './link.ts';

interface ViewpointPickerProps {
  seats: readonly SeatInfo[];
  value: Viewpoint;
  onChange(viewpoint: Viewpoint): void;
}

export function ViewpointPicker({ seats, value, onChange }: ViewpointPickerProps): ReactNode {
  return (
    <select aria-label="Viewpoint" value={value} onChange={(event) => onChange(parseViewpoint(event.target.value))}>
      <option value="open">All secrets open</option>
      <option value="public">As a spectator</option>
      {seats.map(({ name, role, team }, seat) => (
        <option key={seat} value={seat}>
          {team ? `${team.name}, ${role}: ${name}` : `As ${name}`}
        </option>
      ))}
    </select>
  );
}
