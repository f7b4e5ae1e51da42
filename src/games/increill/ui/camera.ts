import { type RefObject, useLayoutEffect, useState } from 'react';
import type { Atlas, Tile } from '../public/atlas.ts';
import type { Point } from '../public/grid.ts';
import { walkOf } from '../public/replay.ts';
import type { Party } from '../public/types.ts';
import { centreOf, type Extent, TILE } from './chart/geometry.ts';
import type { Subject } from './scenes.ts';

/** In pixels: a tile that a finger can hit, and the smallest for which a mouse is left the whole chart. */
const TILE_PIXELS = { finger: 46, pointer: 34 };

/** The zoom at which tiles are big enough to tap, or nothing when they already are. */
export function useCloseZoom(box: RefObject<HTMLElement | null>, { width, height }: Extent): number | undefined {
  const [pixels, setPixels] = useState(TILE);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      const size = entry?.contentRect;
      if (size?.width && size.height) setPixels(TILE * Math.min(size.width / width, size.height / height));
    });
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, [box, width, height]);
  const smallest = matchMedia('(pointer: coarse)').matches ? TILE_PIXELS.finger : TILE_PIXELS.pointer;
  return pixels < smallest ? TILE_PIXELS.finger / pixels : undefined;
}

/** The tiles that a scene is about. */
export function settingOf(subject: Subject, parties: readonly Party[], atlas: Atlas): readonly Tile[] {
  switch (subject.type) {
    case 'travelled':
      return walkOf(subject.from, subject.steps).map((id) => atlas.tile(id));
    case 'plates-moved':
      return subject.movement.kind === 'none' ? atlas.tiles : atlas.hazard(subject.movement.hazard).tiles;
    case 'shelter-appeared':
      return [subject.tile, ...parties.map(({ tile }) => tile)].map((id) => atlas.tile(id));
    case 'sea-floor-spread':
      return atlas.map.crossings.flatMap(({ from, to }) => [atlas.tile(from), atlas.tile(to)]);
    case 'drift-began':
    case 'island-departed':
      return atlas.tiles.filter(({ island }) => island === subject.island);
    default:
      return atlas.tiles;
  }
}

/** Looks at some tiles from as close as keeps them all in view. */
export function frame(tiles: readonly Tile[], { height }: Extent, closest: number): Point & { zoom: number } {
  const spots = tiles.map(centreOf);
  const [xs, ys] = [spots.map(({ x }) => x), spots.map(({ y }) => y)];
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  const span = Math.max(right - left, bottom - top) + 3 * TILE;
  return { x: (left + right) / 2, y: (top + bottom) / 2, zoom: Math.max(1, Math.min(closest, height / span)) };
}
