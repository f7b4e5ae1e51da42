import { expect, test } from 'vitest';
import { png } from '../../../../../../../test/support/pictures.ts';
import { LONG_DUSK } from '../../../../../../../test/support/worlds.ts';
import { copy } from '../../../../../../engine/json.ts';
import { scenario } from '../../../../scenario/index.ts';
import { scenarioSchema } from '../../../../scenario/schema.ts';
import { earthSurface } from '../earth.ts';
import { hangingOn, withLink, withoutRegion, withoutTheater, withRegion } from './edits.ts';
import { fewestRegions, laidOut, onPicture, usualRegions } from './layout.ts';

const problemsOf = (content) =>
  (scenarioSchema.safeParse(content).error?.issues ?? []).map(({ path, message }) => `${path}: ${message}`);
const byId = (list, id) => list.find((item) => item.id === id);
const [WIDE, SQUARE, TALL] = [png(32, 16), png(16, 16), png(16, 24)];
const moved = (picture) => onPicture(scenario, picture, earthSurface());

test.each([WIDE, TALL])('Earth’s regions can move to a picture as they are (%#)', (picture) => {
  const before = copy(scenario);
  expect(problemsOf(moved(picture))).toEqual([]);
  expect(scenario).toEqual(before);
});

test.each([
  [WIDE, 12],
  [WIDE, 13],
  [SQUARE, 12],
  [TALL, 14],
  [WIDE, 60],
])('a new layout is valid at once, with a homeland for each nation (%#)', (picture, amount) => {
  const content = laidOut(moved(picture), picture, amount);
  expect(problemsOf(content)).toEqual([]);
  expect(content.regions).toHaveLength(amount);
  expect(new Set(content.nations.flatMap(({ homeland }) => homeland)).size).toBe(8);
});

test('so is the smallest, for any number of nations and on any shape of picture', () => {
  for (let teams = 2; teams <= 12; teams++) {
    const content = {
      regions: [],
      cities: LONG_DUSK.cities,
      markets: [],
      mapPicture: WIDE,
      nations: Array.from({ length: teams }, () => LONG_DUSK.nations[0]),
    };
    for (const picture of [WIDE, SQUARE, TALL, png(200, 2)]) {
      const { cities, nations, regions } = laidOut(content, picture, fewestRegions(content));
      expect(cities.length).toBeGreaterThan(0);
      for (const { homeland } of nations) {
        expect(byId(regions, homeland[0]).neighbours.map((id) => byId(regions, id).terrain)).toContain('sea');
      }
    }
  }
});

test('regions can be removed one after another, and the scenario stays valid', () => {
  let content = scenarioSchema.parse(LONG_DUSK);
  while (content.regions.length > 2) {
    const hasTwin = (region) =>
      content.regions.findLast((other) => other !== region && other.terrain === region.terrain);
    const region = content.regions.find(hasTwin);
    content = withoutRegion(content, region.id, hasTwin(region).id);
    if (content.regions.length % 6 === 2) expect(problemsOf(content)).toEqual([]);
  }
});

test('what hung on a region passes to its heir, and its city to the heir’s', () => {
  expect(hangingOn(scenario, 'texas')).toContain('United States');
  const { nations } = withoutRegion(scenario, 'texas', 'eastern-us');
  expect(byId(nations, 'usa').homeland).toEqual(byId(scenario.nations, 'usa').homeland.filter((id) => id !== 'texas'));
  const merged = withoutRegion(scenario, 'antilles', 'mexico');
  expect(JSON.stringify(scenario.pool)).toContain('"havana"');
  expect(JSON.stringify(merged)).not.toContain('"havana"');
  expect(byId(withoutRegion(scenario, 'antilles', 'falklands').cities, 'havana').region).toBe('falklands');
});

test('a new region joins its nearest, a link is mutual, and a theater leaves its places to another', () => {
  const added = withRegion(scenario, 'sea', [-155, 18]);
  expect(added.regions.at(-1)).toMatchObject({ name: 'Sea 1', theater: 'north-america', neighbours: ['hawaii'] });
  expect(problemsOf(added)).toEqual([]);
  expect(problemsOf(withLink(added, 'hawaii', 'sea-1', false))).toEqual([
    'regions,sea-1,neighbours: It is linked to no other region',
  ]);
  const fewer = withoutTheater(scenario, 'europe', 'asia');
  expect([problemsOf(fewer), byId(fewer.markets, 'europe').theater]).toEqual([[], 'asia']);
});

test('the layout that is offered has a city for each nation', () => {
  expect(laidOut(moved(WIDE), WIDE, usualRegions(scenario)).cities.length).toBeGreaterThanOrEqual(8);
});
