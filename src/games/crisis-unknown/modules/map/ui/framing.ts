import { at } from '../../../../../engine/lists.ts';
import type { Shape } from './chart.ts';
import { HEIGHT, type Point, WIDTH } from './projection.ts';
import { FINGER } from './reach.ts';

/** In the map's units: what is left round the regions in view, and the least that a view spans. */
const MARGIN = 60;
const CLOSEST = 280;
/** From this many pixels to a unit, the style sheet draws the viewer's counters at full size. */
const FULL_SIZE = 0.8;

/** The middle of a view, and its pixels to one of the map's units. */
export interface Framing {
  x: number;
  y: number;
  scale: number;
}

/** Pixels to one of the map's units, when all of it is in view. */
export function fitOf([width, height]: Point): number {
  return Math.min(width / WIDTH, height / HEIGHT);
}

/** The view that holds these points, apart from a few that lie beyond the seam. */
export function frame(all: readonly Point[], size: Point): Framing {
  const eastward = all.map(([x]) => x).sort((one, other) => one - other);
  const median = at(eastward, all.length >> 1);
  const points = all.filter(([x]) => Math.abs(x - median) <= WIDTH / 2);
  const along = (axis: 0 | 1): { middle: number; scale: number } => {
    const values = points.map((point) => point[axis]);
    const [least, most] = [Math.min(...values), Math.max(...values)];
    return { middle: (least + most) / 2, scale: size[axis] / Math.max(CLOSEST, most - least + 2 * MARGIN) };
  };
  const [across, down] = [along(0), along(1)];
  return { x: across.middle, y: down.middle, scale: Math.min(across.scale, down.scale) };
}

/** The same view, from no closer than leaves a finger's room to every region that is still in it. */
export function tappable({ x, y, scale }: Framing, shapes: readonly Shape[], [width, height]: Point): Framing {
  const needs = shapes.map(({ centre, room }) => {
    const leavesView = Math.min((width / 2 + 1) / Math.abs(centre[0] - x), (height / 2 + 1) / Math.abs(centre[1] - y));
    return Math.min(FINGER / room, leavesView);
  });
  return { x, y, scale: Math.max(scale, FULL_SIZE, ...needs) };
}
