import { expect, test } from 'vitest';
import atlas50 from 'world-atlas/countries-50m.json' with { type: 'json' };
import atlas from 'world-atlas/countries-110m.json' with { type: 'json' };
import { LONG_DUSK } from '../../../../test/support/worlds.ts';
import { copy } from '../../../engine/json.ts';
import { COUNTRIES, SMALL_COUNTRIES } from './countries.ts';
import { referenceOf, scenario } from './index.ts';
import { scenarioSchema, strictScenarioSchema } from './schema.ts';

function problemsAfter(base, change) {
  const draft = copy(base);
  change(draft, ...draft.regions);
  return (strictScenarioSchema.safeParse(draft).error?.issues ?? []).map(
    ({ path, message }) => `${path.join('.')}: ${message}`,
  );
}

test('the countries that may be named are the atlas’s', () => {
  const namesIn = ({ objects }) => new Set(objects.countries.geometries.map(({ properties }) => properties.name));
  expect(new Set(COUNTRIES)).toEqual(namesIn(atlas));
  expect(new Set([...COUNTRIES, ...SMALL_COUNTRIES])).toEqual(namesIn(atlas50));
});

test.each([
  ['an invented country', { countries: ['Tharsis'] }, /^regions.alaska.countries: The atlas has no country "Tharsis"/],
  ['a misspelt country', { countries: ['Kanada'] }, /The nearest is Canada\./],
  ['a country by its short name', { countries: ['United States'] }, /The nearest is United States of America\./],
  ['land with no shape', { countries: [] }, /^regions.alaska.countries: This land has no shape/],
  ['a region beyond the map’s edge', { anchor: [0, -80] }, /^regions.alaska.anchor: It is off the map/],
  ['two regions at one spot', { anchor: [-115, 42] }, /^regions.western-us.anchor: It lies on top of "alaska"/],
  ['an unknown theater', { theater: 'moon' }, /^regions.alaska.theater: There is no theater "moon"/],
])('on Earth, %s is refused', (_, fields, problem) => {
  expect(problemsAfter(scenario, (_, alaska) => Object.assign(alaska, fields))).toEqual([
    expect.stringMatching(problem),
  ]);
});

test('a table still draws Earth with a little land that the atlas lacks, and brings a place beyond the edge to it', () => {
  const draft = copy(scenario);
  const [first, second] = draft.regions;
  Object.assign(first, { countries: ['Atlantis'], anchor: [20, -80] });
  Object.assign(second, { countries: [] });
  const { mapPicture, regions } = referenceOf(scenarioSchema.parse(draft));
  expect([mapPicture, regions]).toEqual([undefined, [{ ...first, anchor: [20, -57] }, ...draft.regions.slice(1)]]);
});

test.each([
  ['as they lay', (anchor) => anchor],
  ['though all lay at one spot', () => [0, 0]],
])('a table draws invented countries as a board that would pass the check, %s', (_, move) => {
  const regions = scenario.regions.map((region) => ({
    ...region,
    countries: ['Tharsis'],
    anchor: move(region.anchor),
  }));
  const mars = scenarioSchema.parse({ ...scenario, regions });
  const board = referenceOf(mars);
  expect(problemsAfter(mars, () => {})[0]).toMatch(/^regions: .* plain board/);
  expect(problemsAfter({ ...mars, ...board }, () => {})).toEqual([]);
  expect(board.regions.map(({ neighbours }) => neighbours)).toEqual(regions.map(({ neighbours }) => neighbours));
  if (regions[0].anchor[0] === 0) return;
  const [alaska, brazil] = ['alaska', 'brazil'].map((id) => board.regions.find((region) => region.id === id).anchor);
  expect([alaska[0] < brazil[0], alaska[1] < brazil[1]]).toEqual([true, true]);
});

test('a real country that is too small for the atlas is allowed', () => {
  expect(problemsAfter(scenario, (_, alaska) => Object.assign(alaska, { countries: ['Malta'] }))).toEqual([]);
});

test.each([
  ['a region off it', (_, one) => Object.assign(one, { anchor: [101, 50] }), /^regions.*anchor: It is off the picture/],
  ['a market off it', ({ markets }) => Object.assign(markets[0], { anchor: [5, -1] }), /^markets.*off the picture/],
  [
    'regions that overlap',
    (_, one, other) => Object.assign(other, { anchor: [one.anchor[0] + 1.9, one.anchor[1]] }),
    /It lies on top of/,
  ],
  [
    'a broken picture',
    (draft) => Object.assign(draft, { mapPicture: draft.mapPicture.slice(0, 400) }),
    /^mapPicture: .*cut short/,
  ],
])('on a picture, %s is refused', (_, change, problem) => {
  expect(problemsAfter(LONG_DUSK, change)).toEqual([expect.stringMatching(problem)]);
});

test('a world that has lost its picture is not taken for Earth', () => {
  const problems = problemsAfter(LONG_DUSK, (draft) => Object.assign(draft, { mapPicture: undefined }));
  expect(problems).toContainEqual(expect.stringContaining('give the map a picture'));
});
