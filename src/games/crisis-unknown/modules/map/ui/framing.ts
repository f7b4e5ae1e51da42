import { at } from '../../../../../engine/lists.ts';
import { FINGER } from './reach.ts';
import type { Point, Shape, Surface } from './surface.ts';

/** In the map's units: what is left round the regions in view, and the least that a view spans. */
const ON_EARTH = { margin: 60, closest: 280 };
const ON_A_PICTURE = { margin: 110, closest: 620 };
/** From this many pixels to a unit, the style sheet draws the viewer's counters at full size. */
const FULL_SIZE = 0.8;

/** The middle of a view, and its pixels to one of the map's units. */
export interface Framing {
  x: number;
  y: number;
  scale: number;
}

/** Pixels to one of the map's units, when all of it is in view. */
export function fitOf(surface: Pick<Surface, 'width' | 'height'>, [width, height]: Point): number {
  return Math.min(width / surface.width, height / surface.height);
}

/** The view that holds these points, apart from a few that lie beyond Earth's seam. */
export function frame({ earth, width }: Surface, all: readonly Point[], size: Point): Framing {
  const eastward = all.map(([x]) => x).sort((one, other) => one - other);
  const median = at(eastward, all.length >> 1);
  const points = all.filter(([x]) => !earth || Math.abs(x - median) <= width / 2);
  const { margin, closest } = earth ? ON_EARTH : ON_A_PICTURE;
  const along = (axis: 0 | 1): { middle: number; scale: number } => {
    const values = points.map((point) => point[axis]);
    const [least, most] = [Math.min(...values), Math.max(...values)];
    return { middle: (least + most) / 2, scale: size[axis] / Math.max(closest, most - least + 2 * margin) };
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
