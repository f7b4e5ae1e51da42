import { deriveSeed, type Rng, seededRng } from '../../../../engine/rng.ts';
import type { Atlas, Tile } from '../../public/atlas.ts';
import type { Point } from '../../public/grid.ts';
import { DRIFT_ROUND, type Island } from '../../public/tables.ts';
import type { Conditions, MapData } from '../../public/types.ts';

/** The side of a tile, in the chart's units. */
export const TILE = 60;
/** The sea and the frame around the tiles. */
export const MARGIN = TILE;

/** In tiles, eastward. */
const DRIFT_EACH_ROUND = 0.11;

/** The land, and how it lies in one round. */
export type Land = { atlas: Atlas; conditions: Conditions };

export interface Extent {
  columns: number;
  rows: number;
  width: number;
  height: number;
}

export function extentOf({ rows }: MapData): Extent {
  const columns = rows[0]?.length ?? 0;
  return { columns, rows: rows.length, width: columns * TILE + 2 * MARGIN, height: rows.length * TILE + 2 * MARGIN };
}

/** From a position in tiles, counted from the north-west corner. */
export function onChart({ x, y }: Point): Point {
  return { x: MARGIN + x * TILE, y: MARGIN + y * TILE };
}

export function centreOf({ x, y }: Point): Point {
  return onChart({ x: x + 0.5, y: y + 0.5 });
}

/** How many tiles an island has drifted. */
export function driftOf(island: Island | undefined, { drift, round }: Conditions): number {
  return island === drift ? (round - DRIFT_ROUND + 1) * DRIFT_EACH_ROUND : 0;
}

/** Where a tile now lies, in tiles. */
export function drifted({ x, y, island }: Tile, conditions: Conditions): Point {
  return { x: x + driftOf(island, conditions), y };
}

export function spotOf(tile: Tile, conditions: Conditions): Point {
  return centreOf(drifted(tile, conditions));
}

export function between(a: Point, b: Point, share = 0.5): Point {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

export function translate({ x, y }: Point): string {
  return `translate(${x.toFixed(1)} ${y.toFixed(1)})`;
}

export function lineThrough(points: readonly Point[]): string {
  return `M${points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join('L')}`;
}

/** One path of squares, each grown by a margin. */
export function squares(tiles: readonly Point[], grow = 0): string {
  const side = TILE + 2 * grow;
  return tiles
    .map(onChart)
    .map(({ x, y }) => `M${x - grow} ${y - grow}h${side}v${side}h${-side}z`)
    .join('');
}

/** The outline of some tiles: every side that two of them do not share. */
export function border(tiles: readonly Point[]): string {
  const sides = new Set<string>();
  for (const { x, y } of tiles.map(onChart)) {
    const [left, right] = [Math.round(x), Math.round(x + TILE)];
    const own = [
      `M${left} ${y}H${right}`,
      `M${left} ${y + TILE}H${right}`,
      `M${left} ${y}v${TILE}`,
      `M${right} ${y}v${TILE}`,
    ];
    for (const side of own) if (!sides.delete(side)) sides.add(side);
  }
  return [...sides].join('');
}

/** The unsteadiness of a pen, which is the same for the same thing on every screen. */
export function penFor(subject: string): Rng {
  return seededRng(deriveSeed(0, subject));
}

export function wobble(pen: Rng, reach: number): number {
  return (pen.fraction() * 2 - 1) * reach;
}
