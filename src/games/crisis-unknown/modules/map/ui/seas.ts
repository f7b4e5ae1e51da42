import { blur2, extent } from 'd3-array';
import { contours } from 'd3-contour';
import { geoDistance } from 'd3-geo';
import { at, range } from '../../../../../engine/lists.ts';
import type { Anchor, Region } from '../../../public/reference.ts';
import type { RegionId } from '../../../public/terms.ts';
import { anchorOf, HEIGHT, outlineOf, pointOf, WIDTH } from './projection.ts';

const CELL = 5;
const COLUMNS = WIDTH / CELL;
const ROWS = HEIGHT / CELL;
/** How many cells a sea reaches under the land, so that its border never shows along a coast. */
const UNDERLAP = 3;
/** The cells left round a sea for its border to be smoothed in. */
const PADDING = 2;
const TURNS_A_RADIAN = 200;
const LINES_A_CELL = 4;
const LEAST_LAND = 0.39;
const UNCLAIMED = -1;

/** The outline of each sea. The atlas has none, so each spreads from its anchor until it meets land or another. */
export function drawSeas(regions: readonly Region[], continents: string): Map<RegionId, string> {
  const seas = regions.filter(({ terrain }) => terrain === 'sea');
  const anchors = seas.map(({ anchor }) => anchor);
  const owners = flood(anchors, landMask(continents));
  const cells = seas.map((): number[] => []);
  for (let cell = 0; cell < owners.length; cell++) cells[owners[cell] ?? UNCLAIMED]?.push(cell);
  return new Map(seas.map(({ id }, sea) => [id, trace(at(cells, sea))]));
}

/** Measures how much of each cell is land along a few lines across it. It needs no canvas, so print kits can use it. */
function landMask(continents: string): (cell: number) => boolean {
  const cover = new Float32Array(COLUMNS * ROWS);
  for (const ring of continents.match(/[^MZ]+/g) ?? []) {
    const corners = ring.split('L').map((corner) => corner.split(' ').map((value) => Number(value) / CELL));
    const crossings = new Map<number, number[]>();
    for (const [index, [x = 0, y = 0]] of corners.entries()) {
      const [lastX = 0, lastY = 0] = corners.at(index - 1) ?? [];
      const lineAfter = (level: number): number => Math.ceil(level * LINES_A_CELL - 0.5);
      for (let line = lineAfter(Math.min(y, lastY)); line < lineAfter(Math.max(y, lastY)); line++) {
        const crossing = x + (((line + 0.5) / LINES_A_CELL - y) * (lastX - x)) / (lastY - y);
        crossings.set(line, [...(crossings.get(line) ?? []), crossing]);
      }
    }
    for (const [line, xs] of crossings) {
      xs.sort((a, b) => a - b);
      for (let pair = 0; pair < xs.length; pair += 2) {
        const [from, to] = [at(xs, pair), at(xs, pair + 1)];
        for (let column = Math.floor(from); column < to; column++) {
          const cell = Math.floor(line / LINES_A_CELL) * COLUMNS + column;
          cover[cell] = (cover[cell] ?? 0) + (Math.min(to, column + 1) - Math.max(from, column)) / LINES_A_CELL;
        }
      }
    }
  }
  return (cell) => (cover[cell] ?? 0) > LEAST_LAND;
}

/** Which sea each cell belongs to. Open water is shared out first, and then the shore. */
function flood(anchors: readonly Anchor[], isLand: (cell: number) => boolean): Int16Array {
  const longitudes = range(COLUMNS).map((column) => anchorOf([(column + 0.5) * CELL, 0])[0]);
  const latitudes = range(ROWS).map((row) => anchorOf([0, (row + 0.5) * CELL])[1]);
  // A sea with close neighbours is a small one, so it spreads slowly.
  const speeds = anchors.map((anchor) =>
    Math.sqrt(Math.min(Math.PI, ...anchors.map((other) => geoDistance(anchor, other)).filter(Boolean))),
  );
  const owners = new Int16Array(COLUMNS * ROWS).fill(UNCLAIMED);
  const lastClaimant = owners.slice();
  const turns: [cell: number, sea: number][][] = [
    anchors.map(pointOf).map(([x, y], sea) => [Math.floor(y / CELL) * COLUMNS + Math.floor(x / CELL), sea]),
  ];
  let shore: [cell: number, sea: number][] = [];
  for (let now = 0; now < turns.length; now++) {
    for (const [cell, sea] of turns[now] ?? []) {
      if (owners[cell] !== UNCLAIMED) continue;
      owners[cell] = sea;
      for (const next of besides(cell)) {
        if (owners[next] !== UNCLAIMED || lastClaimant[next] === sea) continue;
        lastClaimant[next] = sea;
        const place: Anchor = [at(longitudes, next % COLUMNS), at(latitudes, Math.floor(next / COLUMNS))];
        const turn = Math.max(now, Math.round((TURNS_A_RADIAN * arc(at(anchors, sea), place)) / at(speeds, sea)));
        turns[turn] ??= [];
        (isLand(next) ? shore : turns[turn]).push([next, sea]);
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

/** As `geoDistance`, whose streams are too slow to run for every cell. */
function arc(from: Anchor, to: Anchor): number {
  const radians = Math.PI / 180;
  const [one, other] = [from[1] * radians, to[1] * radians];
  const across = Math.cos(one) * Math.cos(other) * Math.cos((to[0] - from[0]) * radians);
  return Math.acos(Math.min(1, Math.sin(one) * Math.sin(other) + across));
}

function besides(cell: number): number[] {
  const row = cell - (cell % COLUMNS);
  return [row + ((cell + 1) % COLUMNS), row + ((cell + COLUMNS - 1) % COLUMNS), cell - COLUMNS, cell + COLUMNS];
}

/** The smoothed border of these cells, traced in a grid that is only as large as they need. */
function trace(cells: readonly number[]): string {
  const [left, width] = span(
    extent(cells, (cell) => cell % COLUMNS),
    COLUMNS,
  );
  const [top, height] = span(
    extent(cells, (cell) => Math.floor(cell / COLUMNS)),
    ROWS,
  );
  const data = new Array<number>(width * height).fill(0);
  for (const cell of cells) data[(Math.floor(cell / COLUMNS) - top) * width + (cell % COLUMNS) - left] = 1;
  blur2({ data, width }, 1);
  const { coordinates } = contours().size([width, height]).contour(data, 0.5);
  return outlineOf(
    coordinates.map((rings) =>
      rings.map((ring) => ring.map(([x = 0, y = 0]) => [(left + x) * CELL, (top + y) * CELL])),
    ),
  );
}

function span([least = 0, most = 0]: (number | undefined)[], limit: number): [start: number, length: number] {
  const start = Math.max(0, least - PADDING);
  return [start, Math.min(limit, most + PADDING + 1) - start];
}
