import { range } from '../../../../engine/lists.ts';
import { aid, applyEffect } from '../../effects/apply.ts';
import { teamOf } from '../../public/board.ts';
import type { Cause } from '../../public/causes.ts';
import { get } from '../../public/lookup.ts';
import { type RegionId, ROGUE } from '../../public/terms.ts';
import type { Crisis } from '../../scenario/types.ts';
import type { Turn } from '../../turn.ts';
import { fightersIn } from '../map/public/combat.ts';
import { neighboursOf } from '../map/public/orders.ts';
import type { CrisisStatus } from './public/types.ts';

export function releaseHazard(turn: Turn, crisis: Crisis): void {
  if (crisis.hazard === 'uprising') for (const region of crisis.regions) raiseRogue(turn, crisis, region);
  if (crisis.hazard === 'contagion') turn.emit({ type: 'outbreak', regions: crisis.regions, status: 'spread' });
}

/** What the crisis does on the map at the end of a round. */
export function advanceHazard(turn: Turn, crisis: Crisis, status: CrisisStatus): void {
  if (crisis.hazard === 'stations') attend(turn, status.regions, { id: 'station-kept' });
  else if (crisis.hazard === 'contagion') advanceContagion(turn, crisis, status);
  else for (const _ of range(crisis.spread)) raiseRogue(turn, crisis, turn.rng('hazard').pick(crisis.regions));
}

function raiseRogue(turn: Turn, { power, title }: Crisis, region: RegionId): void {
  const kind = get(turn.scenario.regions, region).terrain === 'land' ? 'army' : 'cruiser';
  applyEffect(turn, { type: 'unit', owner: ROGUE, kind, region, power }, {}, { id: 'crisis', text: title });
}

/** Each of the regions that has a nation's unit in it adds 1 to the front, and every nation there gets the credit. */
function attend(turn: Turn, regions: readonly RegionId[], cause: Cause): RegionId[] {
  const { board } = turn;
  return regions.filter((region) => {
    const [first, ...others] = new Set(fightersIn(board, region, board.nations).map(({ owner }) => owner));
    if (first === undefined) return false;
    aid(turn, first, 'map', 1, cause);
    for (const nation of others) teamOf(board, nation).feats.aid++;
    return true;
  });
}

/** An outbreak that is stamped out altogether meets the front's whole need. */
function advanceContagion(turn: Turn, crisis: Crisis, status: CrisisStatus): void {
  const cleared = attend(turn, status.regions, { id: 'outbreak-contained' });
  const infected = status.regions.filter((region) => !cleared.includes(region));
  if (cleared.length > 0) turn.emit({ type: 'outbreak', regions: cleared, status: 'contained' });
  const { need, progress } = status.fronts.map;
  if (infected.length === 0) aid(turn, null, 'map', Math.max(0, need - progress), { id: 'outbreak-over' });
  const exposed = new Set(infected.flatMap((region) => neighboursOf(region, 'land', turn.scenario)));
  const healthy = [...exposed].filter((region) => !status.regions.includes(region));
  const caught = turn.rng('hazard').shuffle(healthy).slice(0, crisis.spread);
  if (caught.length > 0) turn.emit({ type: 'outbreak', regions: caught, status: 'spread' });
  status.regions = [...infected, ...caught];
}
