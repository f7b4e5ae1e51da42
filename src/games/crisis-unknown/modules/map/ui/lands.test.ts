import { expect, test } from 'vitest';
import { scenario } from '../../../scenario/index.ts';
import { drawLands } from './lands.ts';
import { lineThrough, pointOf } from './projection.ts';

const outlines = drawLands(scenario.regions);

/** A ray from a point inside a shape crosses its outline an odd number of times. */
function contains(outline, [x, y]) {
  const rings = outline
    .match(/M[^Z]+/g)
    .map((ring) => ring.match(/[\d.]+ [\d.]+/g).map((xy) => xy.split(' ').map(Number)));
  const edges = rings.flatMap((ring) => ring.slice(1).map((corner, index) => [ring[index], corner]));
  const crossed = edges.filter(
    ([[ax, ay], [bx, by]]) => ay > y !== by > y && x < ax + ((y - ay) * (bx - ax)) / (by - ay),
  );
  return crossed.length % 2 === 1;
}

const regionsAt = (anchor) =>
  [...outlines].filter(([, outline]) => contains(outline, pointOf(anchor))).map(([id]) => id);

test.each([
  ['Madrid', [-3.7, 40.4], 'iberia'],
  ['Moscow', [37.6, 55.8], 'western-russia'],
  ['Chukotka, beyond the date line', [-177, 66.8], 'russian-far-east'],
  ['Simferopol', [34.1, 45], 'ukraine'],
  ['Manaus', [-60, -3.1], 'amazon'],
  ['Beijing', [116.4, 39.9], 'northern-china'],
  ['Fairbanks', [-147.7, 64.8], 'alaska'],
])('%s is drawn in its own region alone', (_, anchor, region) => {
  expect(regionsAt(anchor)).toEqual([region]);
});

test('a region too small for the atlas is an islet at its anchor', () => {
  const guam = { id: 'guam', terrain: 'land', anchor: [11, 0], countries: [] };
  expect(drawLands([guam]).get('guam')).toMatch(/^M994 630a6 6/);
});

test('a route over the Pacific leaves by one edge and comes back by the other', () => {
  expect(
    lineThrough([
      [1950, 300],
      [50, 400],
    ]),
  ).toBe('M1950 300L2050 400M-50 300L50 400');
});
