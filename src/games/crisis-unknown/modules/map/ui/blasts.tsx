import { Radiation } from 'lucide-react';
import type { ReactNode } from 'react';
import { phaseOf } from '../../../phases.ts';
import type { Event, EventOf } from '../../../public/events.ts';
import { useFacts } from '../../../ui/parts/facts.tsx';
import { useChart } from './chart.ts';
import { Pin } from './pin.tsx';

/** A strike stays on the map until the next Play begins. */
export function freshStrikes(events: readonly Event[]): EventOf<'strike'>[] {
  const began = events.findLastIndex((event) => event.type === 'phase' && phaseOf(event).inPlay);
  return events.slice(began + 1).filter((event) => event.type === 'strike');
}

export function Blasts(): ReactNode {
  const { events } = useFacts();
  const chart = useChart();
  return freshStrikes(events).map(({ nation, region }, index) => (
    <Pin key={`${nation} ${index}`} at={chart.shapeOf(region).centre} className="cu-blast">
      <circle r={64} />
      <circle r={40} />
      <Radiation x={-28} y={-28} size={56} />
    </Pin>
  ));
}
