import { Crosshair, type LucideIcon, Orbit, SatelliteDish, Waves, Wheat } from 'lucide-react';
import type { ReactNode } from 'react';
import { phrase, type Wording } from '../../../public/say.ts';
import type { RegionId } from '../../../public/terms.ts';
import { useFacts } from '../../../ui/parts/facts.tsx';
import { nationsAt, postsFor } from '../../crisis/public/hazards.ts';
import type { Hazard } from '../../crisis/public/types.ts';
import type { Force } from '../public/orders.ts';
import { isReady } from '../public/warheads.ts';
import { useChart } from './chart.ts';
import { unitsShown } from './pieces.tsx';
import { Pin } from './pin.tsx';

/** The hazards that are places to attend. */
export const SITES: Partial<Record<Hazard, { Icon: LucideIcon; meaning: Wording }>> = {
  stations: { Icon: SatelliteDish, meaning: 'A station: dashed until a unit keeps it' },
  floods: { Icon: Waves, meaning: 'This round’s surge: dashed until a unit is there or offshore' },
  landings: { Icon: Orbit, meaning: phrase`A landing site: amber with one nation there, and green with two` },
  convoys: { Icon: Wheat, meaning: 'A sea lane: dashed until a fleet is there' },
};

/** The crisis's sites, lit while they are attended. They stay in sight from afar, under any counters. */
export function Sites({ forces }: { forces: readonly Force[] }): ReactNode {
  const { board, reference } = useFacts();
  const { crisis } = board;
  const site = crisis && SITES[crisis.hazard];
  const chart = useChart();
  if (!site) return null;
  const units = unitsShown(board.map.units, forces);
  const toneOf = (region: RegionId): string => {
    const { length } = nationsAt(board, postsFor(crisis.hazard, region, reference), units);
    const isShort =
      crisis.hazard === 'landings'
        ? length === 1
        : crisis.hazard === 'convoys' && length > 1 && !board.map.control[region];
    return length === 0 ? 'danger' : isShort ? 'warn' : 'good';
  };
  return crisis.regions.map((id) => (
    <Pin key={id} at={chart.shapeOf(id).centre} className="cu-station" data-region={id} data-tone={toneOf(id)}>
      <circle cy={-6} r={23} />
      <site.Icon x={-11} y={-17} size={22} strokeWidth={2.2} />
    </Pin>
  ));
}

/** Where warheads are aimed. */
export function Crosshairs(): ReactNode {
  const { board } = useFacts();
  const chart = useChart();
  return board.map.armed.map((warhead) => (
    <Pin
      key={`${warhead.nation} ${warhead.region}`}
      at={chart.shapeOf(warhead.region).centre}
      className="cu-station cu-crosshair"
      data-region={warhead.region}
      data-tone={isReady(board, warhead) ? 'danger' : 'warn'}
    >
      <Crosshair x={-32} y={-38} size={64} strokeWidth={1.3} />
    </Pin>
  ));
}
