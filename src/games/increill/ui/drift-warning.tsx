import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { plural } from '../../../engine/words.ts';
import { DEPARTURE_ROUND, REGION_NAMES } from '../public/tables.ts';
import type { Planning } from './planning.ts';

/** For a party that is on the drifting island, or plans to be. */
export function DriftWarning({ planning: { plan, situation } }: { planning: Planning }): ReactNode {
  const { drift, round } = situation.world;
  if (!drift || plan.tile.island !== drift) return null;
  const ways = [...plan.terrain.routesFrom(plan.tile)].flatMap(([{ island }, { cost }]) => (island ? [] : cost));
  const last = DEPARTURE_ROUND - 1;
  return (
    <p className="inc-warning row" role="alert">
      <TriangleAlert size={18} />
      <span>
        <strong>
          Leave {REGION_NAMES[drift]} {round === last ? 'this round' : `by round ${last}`}.
        </strong>{' '}
        {ways.length > 0 ? `The mainland is ${plural(Math.min(...ways), 'action')} away.` : 'Every way off is closed.'}
      </span>
    </p>
  );
}
