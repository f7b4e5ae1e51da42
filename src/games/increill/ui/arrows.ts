import { best } from '../../../engine/lists.ts';
import type { Tile } from '../public/atlas.ts';
import type { Point } from '../public/grid.ts';

export const ARROWS: Readonly<Record<string, Point>> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
};

/** A step to the side counts as this many ahead, so that an arrow key keeps to its row across narrow water. */
const SIDEWAYS = 2.5;

/** The nearest land in a direction. */
export function tileToward(from: Tile, heading: Point, tiles: readonly Tile[]): Tile | undefined {
  const ahead = ({ x, y }: Tile): number => (x - from.x) * heading.x + (y - from.y) * heading.y;
  const aside = ({ x, y }: Tile): number => Math.abs((x - from.x) * heading.y + (y - from.y) * heading.x);
  const inFront = tiles.filter((tile) => ahead(tile) > 0);
  return best(inFront, (tile) => -ahead(tile) - SIDEWAYS * aside(tile));
}
