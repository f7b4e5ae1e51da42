import { must } from '../../../../../engine/lists.ts';
import type { Region } from '../../../public/reference.ts';
import { continents, drawLands } from './lands.ts';
import { anchorOf, GRATICULE, HEIGHT, lineThrough, pointOf, WIDTH } from './projection.ts';
import { drawSeas } from './seas.ts';
import { type Chart, chartWith, type Surface } from './surface.ts';

/** This file brings in the atlas, so a screen loads it only for a map of Earth. */
export function earthSurface(): Surface {
  const earth = { continents: continents(), graticule: GRATICULE };
  return { width: WIDTH, height: HEIGHT, earth, pointOf, anchorOf, lineThrough };
}

let latest: { regions: readonly Region[]; chart: Chart } | undefined;

/** Drawing takes a moment, so the last chart is kept for as long as the geography is the same. */
export function earthChart(regions: readonly Region[]): Chart {
  const same = latest?.regions === regions || JSON.stringify(latest?.regions) === JSON.stringify(regions);
  latest = { regions, chart: latest && same ? latest.chart : draw(regions) };
  return latest.chart;
}

function draw(regions: readonly Region[]): Chart {
  const outlines = new Map([...drawLands(regions), ...drawSeas(regions, continents())]);
  return chartWith(earthSurface(), regions, ({ id }) => must(outlines.get(id), id));
}
