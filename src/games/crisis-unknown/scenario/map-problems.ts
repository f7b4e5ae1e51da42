import { isObject } from '../../../engine/json.ts';
import { sizeOfPicture } from '../../../engine/pictures.ts';
import { checkGround } from '../public/check-rulings.ts';
import { find, idsOf } from '../public/lookup.ts';
import type { Anchor } from '../public/reference.ts';
import { REBELS, ROGUE, type UnitKind } from '../public/terms.ts';
import { MAP_LIMITS, theatersOf } from '../public/theaters.ts';
import { partsOf, repeats } from './parts.ts';
import type { Problem } from './problems.ts';
import type { Scenario } from './types.ts';

type Path = Problem['path'];
type Problems = Generator<Problem>;

/** Where an anchor may lie, and what to say of one that does not. */
const ON_EARTH = {
  holds: ([x, y]: Anchor): boolean => Math.abs(x) <= 180 && Math.abs(y) <= 90,
  reason: 'It is off the map. Give a longitude from -180 to 180, and then a latitude',
};
const ON_A_PICTURE = {
  holds: (anchor: Anchor): boolean => anchor.every((share) => share >= 0 && share <= 100),
  reason: 'It is off the picture. Give how far across and down it lies, each from 0 to 100',
};

/** Why no table could draw the map, or play on it. */
export function* mapProblems(scenario: Scenario): Problems {
  for (const check of [placeProblems, theaterProblems, linkProblems, groundProblems]) yield* check(scenario);
}

function* placeProblems(scenario: Scenario): Problems {
  const size = scenario.mapPicture && sizeOfPicture(scenario.mapPicture);
  const { holds, reason } = size ? ON_A_PICTURE : ON_EARTH;
  // On a picture a city is drawn at its region.
  for (const key of size ? (['regions', 'markets'] as const) : (['regions', 'cities', 'markets'] as const)) {
    for (const { id, anchor } of scenario[key])
      if (anchor && !holds(anchor)) yield { path: [key, id, 'anchor'], reason };
    if (!size) continue;
    const longer = Math.max(size.width, size.height);
    yield* overlaps(key, scenario[key], MAP_LIMITS.gap, [size.width / longer, size.height / longer]);
  }
}

/** `scale` makes a step across, and one down, the same length. */
export function* overlaps(
  key: string,
  places: readonly { id: string; anchor?: Anchor }[],
  gap: number,
  scale: Anchor,
): Problems {
  for (const [index, { id, anchor }] of places.entries()) {
    if (!anchor) continue;
    const under = places.slice(0, index).find(({ anchor: other }) => {
      return other && Math.hypot((other[0] - anchor[0]) * scale[0], (other[1] - anchor[1]) * scale[1]) < gap;
    });
    if (under) yield { path: [key, id, 'anchor'], reason: `It lies on top of "${under.id}"` };
  }
}

function* theaterProblems(scenario: Scenario): Problems {
  for (const key of ['regions', 'markets'] as const) {
    for (const { id, theater } of scenario[key]) {
      if (!find(theatersOf(scenario), theater))
        yield { path: [key, id, 'theater'], reason: `There is no theater "${theater}"` };
    }
  }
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
