import { must } from '../../../../engine/lists.ts';
import type { Region } from '../../public/reference.ts';
import type { RegionId } from '../../public/terms.ts';
import { CONTINENTS, drawLands } from './lands.ts';
import { type Point, pointOf } from './projection.ts';
import { drawSeas } from './seas.ts';

/** The scenario's regions as shapes. */
export interface Chart {
  outline(region: RegionId): string;
  centre(region: RegionId): Point;
}

let latest: { key: string; chart: Chart } | undefined;

/** Drawing takes a moment, so the last chart is kept for as long as the geography is the same. */
export function chartOf(regions: readonly Region[]): Chart {
  const key = JSON.stringify(regions);
  if (latest?.key !== key) {
    const outlines = new Map([...drawLands(regions), ...drawSeas(regions, CONTINENTS)]);
    const centres = new Map(regions.map(({ id, anchor }) => [id, pointOf(anchor)]));
    const chart: Chart = { outline: (id) => must(outlines.get(id), id), centre: (id) => must(centres.get(id), id) };
    latest = { key, chart };
  }
  return latest.chart;
}
