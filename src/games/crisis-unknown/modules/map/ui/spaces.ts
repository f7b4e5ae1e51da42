import { best, range, sum } from '../../../../../engine/lists.ts';
import { clamp, find } from '../../../public/lookup.ts';
import type { Reference, Region } from '../../../public/reference.ts';
import { type NamedTheater, theatersOf } from '../../../public/theaters.ts';
import { type Chart, chartWith, distance, type Point, type Shape, type Surface } from './surface.ts';

/** A space of this radius holds three counters abreast. */
export const FULL_RADIUS = 52;
const LEAST_RADIUS = 8;
/** A hexagon's corners reach this far beyond a circle of about its size. */
const CORNER = 1.1;

export function radiusOf({ room }: Pick<Shape, 'room'>): number {
  return clamp(room * 0.34, LEAST_RADIUS, FULL_RADIUS);
}

/** A picture says nothing of borders, so each region is a space on it: a hexagon for land, and a circle for a sea. */
export function spacesOn(surface: Surface, regions: readonly Region[]): Chart {
  return chartWith(surface, regions, ({ terrain }, [x, y], room) => {
    const radius = radiusOf({ room });
    const at = (turn: number, reach: number): string =>
      `${(x + reach * Math.cos(turn * 2 * Math.PI)).toFixed(1)} ${(y + reach * Math.sin(turn * 2 * Math.PI)).toFixed(1)}`;
    if (terrain === 'land')
      return `M${range(6)
        .map((corner) => at(corner / 6, radius * CORNER))
        .join('L')}Z`;
    const half = `A${radius.toFixed(1)} ${radius.toFixed(1)} 0 0 1 `;
    return `M${at(0, radius)}${half}${at(0.5, radius)}${half}${at(0, radius)}Z`;
  });
}

export interface Link {
  path: string;
  /** Whether either end is a sea. */
  isWet: boolean;
}

/** Each link once, from rim to rim. */
export function linksOn(chart: Chart, regions: readonly Region[]): Link[] {
  const shapes = regions.map(({ id }) => chart.shapeOf(id));
  return regions.flatMap(({ id, terrain, neighbours }) =>
    neighbours.flatMap((next) => {
      const other = find(regions, next);
      if (!other || (next <= id && other.neighbours.includes(id))) return [];
      const [from, to] = [chart.shapeOf(id), chart.shapeOf(next)];
      const path = chart.earth ? chart.lineThrough([from.centre, to.centre]) : bowed(from, to, shapes, chart);
      return { path, isWet: terrain === 'sea' || other.terrain === 'sea' };
    }),
  );
}

/** How far a link may bow to either side, as a share of its length. */
const BOWS = [0, 0.15, -0.15, 0.3, -0.3, 0.5, -0.5, 0.75, -0.75];
const SAMPLES = range(9).map((step) => (step + 1) / 10);

/** A line that ran through a third space would read as two links, so it bows round any, if the board has room. */
function bowed(from: Shape, to: Shape, shapes: readonly Shape[], { width, height }: Surface): string {
  const [[x, y], [toX, toY]] = [from.centre, to.centre];
  const length = distance(from.centre, to.centre);
  const middle: Point = [(x + toX) / 2, (y + toY) / 2];
  const near = shapes.filter((shape) => shape !== from && shape !== to && distance(shape.centre, middle) < length);
  const controlOf = (bow: number): Point => [middle[0] - (toY - y) * bow, middle[1] + (toX - x) * bow];
  const strays = ([cx, cy]: Point): boolean => {
    const along = (t: number): Point => [
      (1 - t) ** 2 * x + 2 * t * (1 - t) * cx + t * t * toX,
      (1 - t) ** 2 * y + 2 * t * (1 - t) * cy + t * t * toY,
    ];
    const isOff = ([across, down]: Point): boolean => across < 0 || across > width || down < 0 || down > height;
    return SAMPLES.map(along).some(
      (point) => isOff(point) || near.some((shape) => distance(point, shape.centre) < 1.2 * radiusOf(shape)),
    );
  };
  const control = BOWS.map(controlOf).find((point) => !strays(point)) ?? middle;
  const rim = (shape: Shape): string => {
    const share = (radiusOf(shape) * 0.97) / (distance(shape.centre, control) || 1);
    return ([0, 1] as const)
      .map((axis) => (shape.centre[axis] + (control[axis] - shape.centre[axis]) * share).toFixed(1))
      .join(' ');
  };
  return `M${rim(from)}Q${control.map((value) => value.toFixed(1)).join(' ')} ${rim(to)}`;
}

export interface Caption extends NamedTheater {
  at: Point;
  hue: number;
}

const CAPTION_SPOTS = 24;
/** About half the width of a letter, and of a line's height. */
const [HALF_LETTER, HALF_LINE] = [7, 12];

export function hueOf(reference: Pick<Reference, 'theaters'>, theater: string): number {
  return (40 + 137 * theatersOf(reference).findIndex(({ id }) => id === theater)) % 360;
}

/** Each theater's name, in the open ground that is nearest to the middle of its regions. */
export function captionsOn(chart: Chart, reference: Reference): Caption[] {
  const { width, height } = chart;
  const taken = [
    ...reference.regions
      .map(({ id }) => chart.shapeOf(id))
      .map((shape) => ({ at: shape.centre, reach: radiusOf(shape) + 26 })),
    ...reference.markets.map(({ anchor }) => ({ at: chart.pointOf(anchor), reach: 46 })),
  ];
  const spots = range(CAPTION_SPOTS ** 2).map(
    (spot): Point => [
      ((spot % CAPTION_SPOTS) + 0.5) * (width / CAPTION_SPOTS),
      (Math.floor(spot / CAPTION_SPOTS) + 0.5) * (height / CAPTION_SPOTS),
    ],
  );
  return theatersOf(reference).flatMap((theater) => {
    const own = reference.regions
      .filter((region) => region.theater === theater.id)
      .map(({ id }) => chart.shapeOf(id).centre);
    if (own.length === 0) return [];
    const middle: Point = [sum(own.map(([x]) => x)) / own.length, sum(own.map(([, y]) => y)) / own.length];
    const half = theater.name.length * HALF_LETTER;
    const cost = ([x, y]: Point): number => {
      let overlap = Math.max(0, half - x, x + half - width);
      for (const { at, reach } of taken) {
        const gap = Math.hypot(Math.max(0, Math.abs(at[0] - x) - half), Math.max(0, Math.abs(at[1] - y) - HALF_LINE));
        overlap += Math.max(0, reach - gap);
      }
      return 12 * overlap + distance([x, y], middle);
    };
    const nearby = spots.filter((spot) => distance(spot, middle) < Math.max(width, height) / 3);
    const at = best(nearby, (spot) => -cost(spot)) ?? middle;
    taken.push({ at, reach: half });
    return { ...theater, at, hue: hueOf(reference, theater.id) };
  });
}
