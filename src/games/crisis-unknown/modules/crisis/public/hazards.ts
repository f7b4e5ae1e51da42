import type { Board } from '../../../public/board.ts';
import { get } from '../../../public/lookup.ts';
import type { Reference } from '../../../public/reference.ts';
import type { NationId, RegionId } from '../../../public/terms.ts';
import { neighboursOf } from '../../map/public/orders.ts';
import type { Unit } from '../../map/public/types.ts';
import type { Hazard } from './types.ts';

/** What a landing site adds when several nations attend it together. */
export const JOINT_LANDING = 3;

/** The regions from which a unit can work on one of the hazard's. */
export function postsFor(hazard: Hazard, region: RegionId, reference: Reference): RegionId[] {
  const isOffshoreEnough = hazard === 'floods' && get(reference.regions, region).terrain === 'land';
  return isOffshoreEnough ? [region, ...neighboursOf(region, 'sea', reference)] : [region];
}

/** The nations with a unit at any of these posts. An army that is being ferried does not count. */
export function nationsAt(
  board: Board,
  posts: readonly RegionId[],
  units: readonly Unit[] = board.map.units,
): NationId[] {
  return board.nations.filter((nation) =>
    units.some(({ owner, region, aboard }) => owner === nation && !aboard && posts.includes(region ?? '')),
  );
}
