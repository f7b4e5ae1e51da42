import { type GeoRawProjection, geoGraticule, geoPath, geoProjection } from 'd3-geo';
import type { Anchor } from '../../../public/reference.ts';
import type { Point } from './surface.ts';

export const WIDTH = 2000;
export const HEIGHT = 990;

const RADIUS = WIDTH / (2 * Math.PI);
const EQUATOR = 630;
/** Puts the seam in the Bering Strait, where it cuts no mainland. */
const CENTRAL_MERIDIAN = 11;

/** Miller's cylinder: its two edges meet, and it gives crowded Europe more room. */
const miller: GeoRawProjection = (lambda, phi) => [lambda, 1.25 * Math.log(Math.tan(Math.PI / 4 + 0.4 * phi))];
miller.invert = (x, y) => [x, 2.5 * Math.atan(Math.exp(0.8 * y)) - 0.625 * Math.PI];

export const projection = geoProjection(miller)
  .scale(RADIUS)
  .rotate([-CENTRAL_MERIDIAN, 0])
  .translate([WIDTH / 2, EQUATOR])
  .clipExtent([
    [0, 0],
    [WIDTH, HEIGHT],
  ])
  .precision(0);

export const GRATICULE = geoPath(projection).digits(0)(geoGraticule().step([15, 15]).precision(15)()) ?? '';

export function pointOf(anchor: Anchor): Point {
  return projection(anchor) ?? [0, 0];
}

export function anchorOf(point: Point): Anchor {
  return projection.invert?.(point) ?? [0, 0];
}

/** The shorter way round the world from one x to another. It is negative westward. */
function eastward(from: number, to: number): number {
  return ((to - from + WIDTH * 1.5) % WIDTH) - WIDTH / 2;
}

/** A line through these points. A leg that crosses the seam leaves by one edge and comes back by the other. */
export function lineThrough(points: readonly Point[]): string {
  return points
    .map(([x, y], index) => {
      const last = points[index - 1];
      if (!last) return `M${x} ${y}`;
      const run = eastward(last[0], x);
      return Math.abs(x - last[0]) > WIDTH / 2
        ? `L${last[0] + run} ${y}M${x - run} ${last[1]}L${x} ${y}`
        : `L${x} ${y}`;
    })
    .join('');
}

export function outlineOf(polygons: readonly (readonly (readonly (readonly number[])[])[])[]): string {
  const corner = (point: readonly number[]): string => point.map((value) => value.toFixed(1)).join(' ');
  return polygons.flatMap((rings) => rings.map((ring) => `M${ring.map(corner).join('L')}Z`)).join('');
}
