import { ISLANDS, type Island, type Region } from './tables.ts';
import type { TileId } from './types.ts';

export interface Point {
  x: number;
  y: number;
}

export const COLUMNS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
export const TILE_ID = /^[A-Z][1-9]\d?$/;

export const SEA_MARK = '~';
export const REGION_MARKS: Readonly<Record<string, Region>> = {
  H: 'hold',
  a: 'anyita',
  p: 'plusia',
  f: 'fysin',
  t: 'tescoth',
  o: 'poland',
  c: 'corer',
};

export function makeTileId({ x, y }: Point): TileId {
  return `${COLUMNS[x]}${y + 1}`;
}

export function parseTileId(id: TileId): Point {
  return { x: COLUMNS.indexOf(id.charAt(0)), y: Number(id.slice(1)) - 1 };
}

/** Moves and radii count all eight neighbours. */
export function distance(a: Point, b: Point): number {
  return Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
}

export interface Land extends Point {
  id: TileId;
  region: Region;
}

export function landOf(rows: readonly string[]): Land[] {
  return rows.flatMap((row, y) =>
    [...row].flatMap((mark, x) => {
      const region = REGION_MARKS[mark];
      return region ? [{ id: makeTileId({ x, y }), x, y, region }] : [];
    }),
  );
}

export function islandOf({ region }: Land): Island | undefined {
  return ISLANDS.find((island) => island === region);
}
