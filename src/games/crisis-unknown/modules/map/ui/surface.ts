import { must } from '../../../../../engine/lists.ts';
import { type Picture, sizeOfPicture } from '../../../../../engine/pictures.ts';
import { clamp } from '../../../public/lookup.ts';
import type { Anchor, Region } from '../../../public/reference.ts';
import type { RegionId } from '../../../public/terms.ts';

export type Point = [number, number];

/** What a map is drawn on, in the map's own units: Earth, or a scenario's picture. */
export interface Surface {
  width: number;
  height: number;
  /** Only Earth has these outlines, and only its two edges meet. */
  earth?: { continents: string; graticule: string };
  pointOf(anchor: Anchor): Point;
  anchorOf(point: Point): Anchor;
  lineThrough(points: readonly Point[]): string;
}

export interface Shape {
  outline: string;
  centre: Point;
  /** The distance to the nearest other centre, which decides how soon its name fits. */
  room: number;
}

/** A surface with the scenario's regions on it as shapes. */
export interface Chart extends Surface {
  shapeOf(region: RegionId): Shape;
}

/** A picture is as large, in the map's units, as gives each region room for a few counters. */
const SIDE = { least: 960, most: 3000, perRegion: 260 };

export function pictureSurface(picture: Picture, regions: number): Surface {
  const size = sizeOfPicture(picture) ?? { width: 16, height: 10 };
  const side = clamp(SIDE.perRegion * Math.sqrt(regions), SIDE.least, SIDE.most);
  const scale = side / Math.max(size.width, size.height);
  const [width, height] = [Math.ceil(size.width * scale), Math.ceil(size.height * scale)];
  return {
    width,
    height,
    pointOf: ([across, down]) => [(across * width) / 100, (down * height) / 100],
    anchorOf: ([x, y]) => [(100 * x) / width, (100 * y) / height],
    lineThrough: (points) => `M${points.map((point) => point.join(' ')).join('L')}`,
  };
}

export function distance([x, y]: Point, [toX, toY]: Point): number {
  return Math.hypot(toX - x, toY - y);
}

export function chartWith(
  surface: Surface,
  regions: readonly Region[],
  outlineOf: (region: Region, centre: Point, room: number) => string,
): Chart {
  const centres = regions.map(({ anchor }) => surface.pointOf(anchor));
  const shapes = new Map(
    regions.map((region): [RegionId, Shape] => {
      const centre = surface.pointOf(region.anchor);
      const room = Math.min(surface.width, ...centres.map((other) => distance(centre, other)).filter(Boolean));
      return [region.id, { outline: outlineOf(region, centre, room), centre, room }];
    }),
  );
  return { ...surface, shapeOf: (region) => must(shapes.get(region), region) };
}
