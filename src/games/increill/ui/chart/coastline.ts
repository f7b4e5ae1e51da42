import { contours } from 'd3-contour';
import { at } from '../../../../engine/lists.ts';
import { deriveSeed } from '../../../../engine/rng.ts';
import { distance, type Point } from '../../public/grid.ts';
import { between, lineThrough, onChart } from './geometry.ts';

const SAMPLES_PER_TILE = 10;
/** In tiles: how far land reaches from a tile's centre, and how far from there the sea is sounded. */
const SHORE = 0.52;
const REACH = 1.2;
/** Bays, coves and rocks: the size of each in tiles, and how far it moves the shore. */
const ROUGHNESS = [
  { size: 0.62, depth: 0.14 },
  { size: 0.27, depth: 0.12 },
  { size: 0.13, depth: 0.05 },
];

/**
 * Draws a natural shore around some tiles, as one path for each distance out to sea. Tiles that touch at a corner are
 * joined by land, since a party can walk between them.
 */
export function shorelines(tiles: readonly Point[], offshore: readonly number[]): string[] {
  const [xs, ys] = [tiles.map(({ x }) => x), tiles.map(({ y }) => y)];
  const corner = { x: Math.min(...xs) - 1, y: Math.min(...ys) - 1 };
  const width = (Math.max(...xs) + 2 - corner.x) * SAMPLES_PER_TILE;
  const height = (Math.max(...ys) + 2 - corner.y) * SAMPLES_PER_TILE;
  const place = (column: number, row: number): Point => ({
    x: corner.x + column / SAMPLES_PER_TILE,
    y: corner.y + row / SAMPLES_PER_TILE,
  });

  const nearest: number[] = new Array(width * height).fill(REACH);
  for (const spot of backbone(tiles)) {
    const [column, row] = [(spot.x - corner.x) * SAMPLES_PER_TILE, (spot.y - corner.y) * SAMPLES_PER_TILE];
    const span = REACH * SAMPLES_PER_TILE;
    for (let y = Math.ceil(row - span); y < row + span; y++) {
      for (let x = Math.ceil(column - span); x < column + span; x++) {
        const away = Math.sqrt((x + 0.5 - column) ** 2 + (y + 0.5 - row) ** 2) / SAMPLES_PER_TILE;
        if (away < at(nearest, y * width + x)) nearest[y * width + x] = away;
      }
    }
  }
  const heights = nearest.map(
    (away, index) => SHORE - away + roughness(place(index % width, Math.floor(index / width))),
  );

  const trace = contours().size([width, height]);
  return offshore.map((out) =>
    trace
      .contour(heights, -out)
      .coordinates.flat()
      .map((ring) => `${lineThrough(ring.map(([x = 0, y = 0]) => onChart(place(x, y))))}Z`)
      .join(''),
  );
}

/** The centre of each tile, and points along the way to each of its neighbours. */
function backbone(tiles: readonly Point[]): Point[] {
  const centres = tiles.map(({ x, y }) => ({ x: x + 0.5, y: y + 0.5 }));
  const ways = centres.flatMap((from, index) =>
    centres
      .slice(index + 1)
      .filter((to) => distance(from, to) === 1)
      .flatMap((to) => [between(from, to, 1 / 3), between(from, to, 2 / 3)]),
  );
  return [...centres, ...ways];
}

function roughness({ x, y }: Point): number {
  return ROUGHNESS.reduce((total, { size, depth }) => total + depth * noise(x / size, y / size), 0);
}

/** Smooth value noise, from -1 to 1. */
function noise(x: number, y: number): number {
  const [column, row] = [Math.floor(x), Math.floor(y)];
  const corner = (right: number, down: number): number => deriveSeed(column + right, row + down) / 2 ** 31;
  const blend = (from: number, to: number, share: number): number =>
    from + (to - from) * share * share * (3 - 2 * share);
  return blend(blend(corner(0, 0), corner(1, 0), x - column), blend(corner(0, 1), corner(1, 1), x - column), y - row);
}
