import { expect, test } from 'vitest';
import { MAP } from '../map.ts';
import { atlasOf } from '../public/atlas.ts';
import { ARROWS, tileToward } from './arrows.ts';

const atlas = atlasOf({ map: MAP });

test('an arrow goes to the next tile, hops narrow water, and stops at the edge', () => {
  const press = (id, key) => tileToward(atlas.tile(id), ARROWS[key], atlas.tiles)?.id;
  expect([press('I7', 'ArrowUp'), press('M3', 'ArrowRight'), press('A3', 'ArrowLeft')]).toEqual([
    'I6',
    'O3',
    undefined,
  ]);
});

test.each([null, 'poland', 'corer'])('the arrows reach every tile from the Hold, with %s gone', (gone) => {
  const tiles = atlas.tiles.filter(({ island }) => island !== gone);
  const reached = new Set([atlas.hold]);
  for (const tile of reached) {
    for (const heading of Object.values(ARROWS)) reached.add(tileToward(tile, heading, tiles) ?? tile);
  }
  expect(reached.size).toBe(tiles.length);
});
