import { Delaunay } from 'd3-delaunay';
import { type GeoPermissibleObjects, geoStream } from 'd3-geo';
import clipping, { type MultiPolygon } from 'polygon-clipping';
import { feature } from 'topojson-client';
import type { GeometryCollection, Topology } from 'topojson-specification';
import atlas from 'world-atlas/countries-110m.json' with { type: 'json' };
import { take } from '../../../../../engine/lists.ts';
import type { Region } from '../../../public/reference.ts';
import type { RegionId } from '../../../public/terms.ts';
import { HEIGHT, outlineOf, pointOf, projection, WIDTH } from './projection.ts';
import type { Point } from './surface.ts';

type Atlas = Topology<{ countries: GeometryCollection<{ name: string }> }>;

const ISLET_RADIUS = 6;

let projected: Map<string, MultiPolygon> | undefined;
let everyCountry: string | undefined;

/** Every phone at a table on Earth loads this file and few show a map, so nothing is projected until it is wanted. */
function countryShapes(): Map<string, MultiPolygon> {
  if (projected) return projected;
  const world = atlas as unknown as Atlas;
  projected = new Map(
    feature(world, world.objects.countries).features.map((country) => [country.properties.name, flatten(country)]),
  );
  // The atlas draws Crimea as Russia's. The United Nations holds it to be Ukraine's, and so does this map.
  const russia = projected.get('Russia') ?? [];
  const [crimeaX, crimeaY] = pointOf([34, 45]);
  const crimea = russia.findIndex(([ring]) => ring?.every(([x, y]) => Math.hypot(x - crimeaX, y - crimeaY) < 20));
  if (crimea >= 0) projected.get('Ukraine')?.push(take(russia, crimea));
  return projected;
}

/** The outline of every country, whether or not a region claims it. */
export function continents(): string {
  everyCountry ??= outlineOf([...countryShapes().values()].flat());
  return everyCountry;
}

/** The outline of each land region. One whose countries are too small for the atlas is drawn as an islet. */
export function drawLands(regions: readonly Region[]): Map<RegionId, string> {
  const lands = regions.filter(({ terrain }) => terrain === 'land');
  return new Map(
    lands.map((region) => {
      const pieces = region.countries.flatMap((name) => {
        const sharers = lands.filter(({ countries }) => countries.includes(name));
        const country = countryShapes().get(name) ?? [];
        return sharers.length > 1 ? clipping.intersection(country, cellOf(region, sharers)) : country;
      });
      return [region.id, pieces.length > 0 ? outlineOf(clipping.union(pieces)) : islet(pointOf(region.anchor))];
    }),
  );
}

/** All that is nearer to this region's anchor than to the others', either way round the world. */
function cellOf(region: Region, sharers: readonly Region[]): MultiPolygon {
  const sites = sharers.flatMap((sharer) => {
    const [x, y] = pointOf(sharer.anchor);
    return [-WIDTH, 0, WIDTH].map((shift) => ({ sharer, point: [x + shift, y] satisfies Point }));
  });
  const cells = Delaunay.from(sites.map(({ point }) => point)).voronoi([-WIDTH, -1, 2 * WIDTH, HEIGHT + 1]);
  return [...cells.cellPolygons()].filter(({ index }) => sites[index]?.sharer === region).map((ring) => [ring]);
}

/** A country's projected rings, each as a polygon. The atlas's one hole, Lesotho, is drawn over. */
function flatten(country: GeoPermissibleObjects): MultiPolygon {
  const rings: Point[][] = [];
  const ignore = (): void => undefined;
  geoStream(
    country,
    projection.stream({
      lineStart: () => rings.push([]),
      point: (x, y) => rings.at(-1)?.push([x, y]),
      lineEnd: ignore,
      polygonStart: ignore,
      polygonEnd: ignore,
    }),
  );
  return rings.filter((ring) => ring.length > 2).map((ring) => [ring]);
}

function islet([x, y]: Point): string {
  return `M${x - ISLET_RADIUS} ${y}a${ISLET_RADIUS} ${ISLET_RADIUS} 0 1 0 0-.01Z`;
}
