import { getOrMake } from '../../../../../engine/memo.ts';
import { get } from '../../../public/lookup.ts';
import type { Reference } from '../../../public/reference.ts';
import type { RegionId } from '../../../public/terms.ts';
import { neighboursOf } from '../public/orders.ts';

const charts = new WeakMap<Reference['regions'], Map<RegionId, Map<RegionId, number>>>();

/** The cost of the cheapest way to the nearest goal, all by land or all by sea. Infinite where there is none. */
export function distance(reference: Reference, from: RegionId, goals: readonly RegionId[]): number {
  const known = getOrMake(charts, reference.regions, () => new Map());
  const chart = getOrMake(known, from, () => chartFrom(reference, from));
  let nearest = Number.POSITIVE_INFINITY;
  for (const goal of goals) nearest = Math.min(nearest, chart.get(goal) ?? nearest);
  return nearest;
}

export function isSea(reference: Reference, region: RegionId): boolean {
  return get(reference.regions, region).terrain === 'sea';
}

/** The seas beside any of these regions. */
export function offshore(reference: Reference, regions: readonly RegionId[]): RegionId[] {
  return regions.flatMap((region) => neighboursOf(region, 'sea', reference));
}

function chartFrom(reference: Reference, start: RegionId): Map<RegionId, number> {
  const { regions, numbers } = reference;

  const chart = new Map([[start, 0]]);
  const frontier: [RegionId, number][] = [[start, 0]];
  for (const [region, spent] of frontier) {
    for (const next of neighboursOf(region, get(regions, start).terrain, reference)) {
      const cost = spent + Math.max(1, get(regions, next).rugged ? numbers.ruggedCost : numbers.moveCost);
      if (cost >= (chart.get(next) ?? Number.POSITIVE_INFINITY)) continue;
      chart.set(next, cost);
      frontier.push([next, cost]);
    }
  }
  return chart;
}
