import { isObject } from '../../../engine/json.ts';
import { nearestWord } from '../../../engine/nearest.ts';
import { sizeOfPicture } from '../../../engine/pictures.ts';
import { checkGround } from '../public/check-rulings.ts';
import { find, idsOf } from '../public/lookup.ts';
import type { Anchor } from '../public/reference.ts';
import { REBELS, ROGUE, type UnitKind } from '../public/terms.ts';
import { MAP_LIMITS, theatersOf } from '../public/theaters.ts';
import { COUNTRIES, SMALL_COUNTRIES } from './countries.ts';
import { partsOf, repeats } from './parts.ts';
import type { Problem } from './problems.ts';
import type { Scenario } from './types.ts';

type Path = Problem['path'];
type Problems = Generator<Problem>;

const ATLAS = [...COUNTRIES, ...SMALL_COUNTRIES];
/** Finding the nearest name compares it with every country's. */
const MOST_SUGGESTED = 40;

/** Where places may lie on a map, and how near to one another. */
interface Surface {
  from: Anchor;
  to: Anchor;
  outside: string;
  gap: number;
  /** What makes a step across, and one down, the same length. */
  scale: Anchor;
}

const EARTH: Surface = {
  from: [-180, -57],
  to: [180, 83],
  outside: 'It is off the map, which spans longitudes -180 to 180 and latitudes -57 to 83',
  gap: 0.2,
  scale: [1, 1],
};

/** Why the map could not be drawn, or played on. */
export function* mapProblems(scenario: Scenario): Problems {
  for (const check of [placeProblems, shapeProblems, linkProblems, groundProblems]) yield* check(scenario);
}

function surfaceOf({ mapPicture }: Scenario): Surface {
  const size = mapPicture && sizeOfPicture(mapPicture);
  if (!size) return EARTH;
  const longer = Math.max(size.width, size.height);
  const outside = 'It is off the picture. Give how far across and down it lies, each from 0 to 100';
  return {
    from: [0, 0],
    to: [100, 100],
    outside,
    gap: MAP_LIMITS.gap,
    scale: [size.width / longer, size.height / longer],
  };
}

function* placeProblems(scenario: Scenario): Problems {
  const { from, to, outside, gap, scale } = surfaceOf(scenario);
  for (const key of ['regions', 'cities', 'markets'] as const) {
    // On a picture a city is drawn at its region.
    const places = key === 'cities' && scenario.mapPicture ? [] : scenario[key];
    for (const [index, { id, anchor }] of places.entries()) {
      if (!anchor) continue;
      const [path, [x, y]] = [[key, id, 'anchor'], anchor];
      const under = places.slice(0, index).find(({ anchor: other }) => {
        return other && Math.hypot((other[0] - x) * scale[0], (other[1] - y) * scale[1]) < gap;
      });
      if (x < from[0] || x > to[0] || y < from[1] || y > to[1]) yield { path, reason: outside };
      // On Earth a market only picks the corner of the map that its card shows.
      else if (under && (key !== 'markets' || scenario.mapPicture))
        yield { path, reason: `It lies on top of "${under.id}"` };
    }
  }
  for (const key of ['regions', 'markets'] as const) {
    for (const { id, theater } of scenario[key]) {
      if (!find(theatersOf(scenario), theater))
        yield { path: [key, id, 'theater'], reason: `There is no theater "${theater}"` };
    }
  }
}

/** On Earth, land takes its shape from the atlas. */
function* shapeProblems({ mapPicture, regions }: Scenario): Problems {
  let suggested = 0;
  for (const { id, terrain, countries } of mapPicture ? [] : regions) {
    const path = ['regions', id, 'countries'];
    if (terrain === 'sea') continue;
    if (countries.length === 0)
      yield { path, reason: 'This land has no shape. List its countries, or give the map a picture' };
    const unknown = countries.filter((country) => !ATLAS.includes(country));
    for (const country of unknown) {
      const nearest = suggested++ < MOST_SUGGESTED ? ` The nearest is ${nearestCountry(country)}.` : '';
      yield {
        path,
        reason: `The atlas has no country "${country}".${nearest} Another world needs a picture for its map`,
      };
    }
  }
}

function nearestCountry(name: string): string | undefined {
  return ATLAS.find((country) => country.toLowerCase().startsWith(name.toLowerCase())) ?? nearestWord(name, ATLAS);
}

function* linkProblems({ regions }: Scenario): Problems {
  for (const { id, neighbours } of regions) {
    const path = ['regions', id, 'neighbours'];
    if (neighbours.length === 0) yield { path, reason: 'It is linked to no other region' };
    yield* repeats(neighbours, path, 'neighbour');
    for (const other of neighbours) {
      if (other === id) yield { path, reason: 'A region cannot border itself' };
      else if (find(regions, other)?.neighbours.includes(id) === false) {
        yield { path, reason: `"${other}" does not list "${id}" as a neighbour in return` };
      }
    }
  }
  const linked = regions.filter(({ neighbours }) => neighbours.length > 0);
  const reached = new Set(idsOf(linked.slice(0, 1)));
  for (const id of reached) for (const next of find(regions, id)?.neighbours ?? []) reached.add(next);
  const cutOff = linked.find(({ id }) => !reached.has(id));
  if (cutOff) yield { path: ['regions', cutOff.id], reason: `There is no way there from "${linked[0]?.id}"` };
}

function* groundProblems(scenario: Scenario): Problems {
  const { regions, cities, nations, crises } = scenario;
  function* onLand(ids: string[], path: Path): Problems {
    for (const id of ids) if (find(regions, id)?.terrain === 'sea') yield { path, reason: `"${id}" is a sea` };
  }
  const sites = cities.map(({ region }) => region);
  yield* repeats(sites, ['cities'], 'region');
  for (const { id, region } of cities) yield* onLand([region], ['cities', id, 'region']);
  for (const { id, homeland, start } of nations) {
    yield* onLand(homeland, ['nations', id, 'homeland']);
    yield* onLand(start.bases, ['nations', id, 'start', 'bases']);
    if (
      !homeland.some((home) => find(regions, home)?.neighbours.some((next) => find(regions, next)?.terrain === 'sea'))
    ) {
      yield { path: ['nations', id, 'homeland'], reason: 'A homeland needs a coast, where ships are built' };
    }
  }
  for (const { id, hazard, regions: stricken } of crises) {
    const path = ['crises', id, 'regions'];
    if (hazard === 'contagion' || hazard === 'floods') yield* onLand(stricken, path);
    for (const region of hazard === 'convoys' ? stricken : []) {
      if (find(regions, region)?.terrain === 'land') yield { path, reason: `"${region}" is not a sea` };
    }
  }
  for (const [part, path] of partsOf(scenario)) {
    if (!isObject(part) || !('power' in part && 'kind' in part)) continue;
    const { kind, region, owner } = part as { kind: UnitKind; region?: string; owner?: string };
    const reason = region && find(regions, region) && checkGround(kind, region, scenario);
    if (reason) yield { path, reason: reason.slice(0, -1) };
    if (!region && (owner === REBELS || owner === ROGUE))
      yield { path, reason: 'A unit with no homeland needs a region' };
  }
}
