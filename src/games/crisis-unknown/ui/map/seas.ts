import { blur2 } from 'd3-array';
import { contours } from 'd3-contour';
import type { Region } from '../../public/reference.ts';
import type { RegionId } from '../../public/terms.ts';
import { eastward, HEIGHT, outlineOf, type Point, pointOf, WIDTH } from './projection.ts';

const CELL = 5;
const COLUMNS = WIDTH / CELL;
const ROWS = HEIGHT / CELL;
/** How many cells a sea reaches under the land, so that its border never shows along a coast. */
const UNDERLAP = 3;
const UNCLAIMED = -1;

/** The outline of each sea. The atlas has none, so each spreads from its anchor until it meets land or a nearer one. */
export function drawSeas(regions: readonly Region[], continents: string): Map<RegionId, string> {
  const seas = regions.filter(({ terrain }) => terrain === 'sea');
  const owners = flood(
    seas.map(({ anchor }) => pointOf(anchor)),
    landMask(continents),
  );
  const tracer = contours().size([COLUMNS, ROWS]);
  const data = new Float32Array(owners.length);
  return new Map(
    seas.map(({ id }, sea) => {
      for (let cell = 0; cell < owners.length; cell++) data[cell] = owners[cell] === sea ? 1 : 0;
      blur2({ data, width: COLUMNS }, 1);
      return [id, outlineOf(tracer.contour(data as unknown as number[], 0.5).coordinates, CELL)];
    }),
  );
}

function landMask(continents: string): (cell: number) => boolean {
  const canvas = Object.assign(document.createElement('canvas'), { width: COLUMNS, height: ROWS });
  const context = canvas.getContext('2d', { willReadFrequently: true });
  context?.scale(1 / CELL, 1 / CELL);
  context?.fill(new Path2D(continents));
  const pixels = context?.getImageData(0, 0, COLUMNS, ROWS).data;
  return (cell) => (pixels?.[cell * 4 + 3] ?? 0) > 100;
}

/** Which sea each cell belongs to. Open water is shared out first, nearest first, and then the shore. */
function flood(anchors: readonly Point[], isLand: (cell: number) => boolean): Int16Array {
  const owners = new Int16Array(COLUMNS * ROWS).fill(UNCLAIMED);
  const claims: [cell: number, sea: number][][] = [
    anchors.map(([x, y], sea) => [Math.floor(y / CELL) * COLUMNS + Math.floor(x / CELL), sea]),
  ];
  let shore: [cell: number, sea: number][] = [];
  for (let reach = 0; reach < claims.length; reach++) {
    for (const [cell, sea] of claims[reach] ?? []) {
      if (owners[cell] !== UNCLAIMED) continue;
      owners[cell] = sea;
      const [x, y] = anchors[sea] as Point;
      for (const next of besides(cell).filter((other) => owners[other] === UNCLAIMED)) {
        const distance = Math.hypot(eastward(x, (next % COLUMNS) * CELL), Math.floor(next / COLUMNS) * CELL - y);
        const turn = Math.max(reach, Math.round(distance));
        claims[turn] ??= [];
        (isLand(next) ? shore : claims[turn]).push([next, sea]);
      }
    }
  }
  for (let depth = 0; depth < UNDERLAP; depth++) {
    shore = shore.flatMap(([cell, sea]) => {
      if (owners[cell] !== UNCLAIMED) return [];
      owners[cell] = sea;
      return besides(cell).map((next): [number, number] => [next, sea]);
    });
  }
  return owners;
}

function besides(cell: number): number[] {
  const row = cell - (cell % COLUMNS);
  const across = [row + ((cell + 1) % COLUMNS), row + ((cell + COLUMNS - 1) % COLUMNS)];
  return [...across, cell - COLUMNS, cell + COLUMNS];
}
