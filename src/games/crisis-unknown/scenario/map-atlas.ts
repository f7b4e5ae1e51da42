import { count, range } from '../../../engine/lists.ts';
import { nearestWord } from '../../../engine/nearest.ts';
import { clamp } from '../public/lookup.ts';
import type { Anchor, Reference, Region } from '../public/reference.ts';
import { COUNTRIES, SMALL_COUNTRIES } from './countries.ts';
import { overlaps } from './map-problems.ts';
import type { Problem } from './problems.ts';

/** The first release let a map of Earth say what the atlas cannot show. A check refuses that, and a table makes do. */
type World = Pick<Reference, 'mapPicture' | 'regions' | 'cities' | 'markets'>;

const ATLAS = new Set([...COUNTRIES, ...SMALL_COUNTRIES]);
const [SOUTH, NORTH] = [-57, 83];
/** In degrees. */
const LEAST_GAP = 0.2;
/** Finding the nearest name compares it with every country's. */
const MOST_SUGGESTED = 40;

/** 16 by 10 pixels, and wholly see-through. */
const BLANK =
  'data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAABAAAAAKCAYAAAC9vt6cAAAADklEQVR4AWMYBaNgUAAAAooAATnjtmsAAAAASUVORK5CYII=';
const BLANK_RATIO = 1.6;
const CELLS_TO_A_PLACE = 3;

/** Why a map with no picture cannot be drawn as it is written. */
export function* atlasProblems(world: World): Generator<Problem> {
  if (world.mapPicture) return;
  if (!isEarth(world)) {
    const reason = 'Most of this land is not on Earth, so a table draws it as a plain board. Give the map a picture';
    yield { path: ['regions'], reason };
  }
  for (const key of ['regions', 'cities', 'markets'] as const) {
    for (const { id, anchor } of world[key]) {
      if (anchor && isOffEarth(anchor))
        yield { path: [key, id, 'anchor'], reason: `It is off the map, which spans latitudes ${SOUTH} to ${NORTH}` };
    }
  }
  // A market only picks the corner of the map that its card shows.
  for (const key of ['regions', 'cities'] as const) yield* overlaps(key, world[key], LEAST_GAP, [1, 1]);
  yield* shapeProblems(world);
}

function* shapeProblems(world: World): Generator<Problem> {
  let suggested = 0;
  for (const { id, countries } of landsOf(world)) {
    const path = ['regions', id, 'countries'];
    if (countries.length === 0)
      yield { path, reason: 'This land has no shape. List its countries, or give the map a picture' };
    for (const country of countries.filter((name) => !ATLAS.has(name))) {
      const nearest = suggested++ < MOST_SUGGESTED ? ` The nearest is ${nearestCountry(country)}.` : '';
      yield {
        path,
        reason: `The atlas has no country "${country}".${nearest} Another world needs a picture for its map`,
      };
    }
  }
}

function nearestCountry(name: string): string | undefined {
  const names = [...ATLAS];
  return names.find((country) => country.toLowerCase().startsWith(name.toLowerCase())) ?? nearestWord(name, names);
}

/**
 * The map as a table draws it. On Earth, land with no shape is an islet, and a place beyond the edge is brought to it.
 * Any other world with no picture is a plain board.
 */
export function drawable(world: World): World {
  const { mapPicture, regions, cities, markets } = world;
  if (mapPicture) return { mapPicture, regions, cities, markets };
  if (isEarth(world)) return { regions: onEarth(regions), cities: onEarth(cities), markets: onEarth(markets) };
  const settle = gridFor([...regions, ...markets].map(({ anchor }) => anchor));
  return {
    mapPicture: BLANK,
    regions: regions.map((region) => ({ ...region, anchor: settle(region.anchor) })),
    cities,
    markets: markets.map((market) => ({ ...market, anchor: settle(market.anchor) })),
  };
}

function landsOf({ regions }: World): Region[] {
  return regions.filter(({ terrain }) => terrain === 'land');
}

function isEarth(world: World): boolean {
  const lands = landsOf(world);
  return 2 * count(lands, ({ countries }) => countries.some((name) => ATLAS.has(name))) >= lands.length;
}

function isOffEarth([, latitude]: Anchor): boolean {
  return latitude < SOUTH || latitude > NORTH;
}

function onEarth<Place extends { anchor?: Anchor }>(places: Place[]): Place[] {
  return places.map((place) => {
    const { anchor } = place;
    return anchor && isOffEarth(anchor) ? { ...place, anchor: [anchor[0], clamp(anchor[1], SOUTH, NORTH)] } : place;
  });
}

/** Stretches these longitudes and latitudes over a board, on which each in turn takes the nearest cell that is free. */
function gridFor(anchors: readonly Anchor[]): (anchor: Anchor) => Anchor {
  const rows = Math.ceil(Math.sqrt((anchors.length * CELLS_TO_A_PLACE) / BLANK_RATIO));
  const columns = Math.ceil(rows * BLANK_RATIO);
  const shareAlong = (axis: 0 | 1): ((anchor: Anchor) => number) => {
    const values = anchors.map((anchor) => anchor[axis]);
    const [least, most] = [Math.min(...values), Math.max(...values)];
    return (anchor) => (most > least ? (anchor[axis] - least) / (most - least) : 0.5);
  };
  const [east, north] = [shareAlong(0), shareAlong(1)];
  const free = new Set(range(rows * columns).map((cell): Anchor => [cell % columns, Math.floor(cell / columns)]));
  return (anchor) => {
    const [x, y] = [east(anchor) * (columns - 1), (1 - north(anchor)) * (rows - 1)];
    const away = (cell: Anchor): number => (cell[0] - x) ** 2 + (cell[1] - y) ** 2;
    const cell = [...free].reduce((nearest, other) => (away(other) < away(nearest) ? other : nearest));
    free.delete(cell);
    return [(100 * (cell[0] + 1)) / (columns + 1), (100 * (cell[1] + 1)) / (rows + 1)];
  };
}
