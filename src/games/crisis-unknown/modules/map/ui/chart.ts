import { must } from '../../../../../engine/lists.ts';
import type { Region } from '../../../public/reference.ts';
import type { RegionId } from '../../../public/terms.ts';
import { continents, drawLands } from './lands.ts';
import { type Point, pointOf } from './projection.ts';
import { drawSeas } from './seas.ts';

export interface Shape {
  outline: string;
  centre: Point;
  /** The distance to the nearest other centre, which decides how soon its name fits. */
  room: number;
}

/** The scenario's regions as shapes. */
export type Chart = (region: RegionId) => Shape;

let latest: { regions: readonly Region[]; chart: Chart } | undefined;

/** Drawing takes a moment, so the last chart is kept for as long as the geography is the same. */
export function chartOf(regions: readonly Region[]): Chart {
  const same = latest?.regions === regions || JSON.stringify(latest?.regions) === JSON.stringify(regions);
  latest = { regions, chart: latest && same ? latest.chart : draw(regions) };
  return latest.chart;
}

function draw(regions: readonly Region[]): Chart {
  const outlines = new Map([...drawLands(regions), ...drawSeas(regions, continents())]);
  const centres = regions.map(({ anchor }) => pointOf(anchor));
  const shapes = new Map(
    regions.map(({ id, anchor }): [RegionId, Shape] => {
      const [x, y] = pointOf(anchor);
      const distances = centres.map((other) => Math.hypot(other[0] - x, other[1] - y)).filter(Boolean);
      return [id, { outline: must(outlines.get(id), id), centre: [x, y], room: Math.min(...distances) }];
    }),
  );
  return (region) => must(shapes.get(region), region);
}
