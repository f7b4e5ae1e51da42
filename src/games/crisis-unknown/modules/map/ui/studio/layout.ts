import { at, best, count, must, range } from '../../../../../../engine/lists.ts';
import type { Picture } from '../../../../../../engine/pictures.ts';
import { clamp, get } from '../../../../public/lookup.ts';
import type { Anchor, City, Reference, Region } from '../../../../public/reference.ts';
import { MAP_LIMITS } from '../../../../public/theaters.ts';
import { distance, type Point, pictureSurface, type Surface } from '../surface.ts';
import { freshName, nearest, newCity, redirected, tidyAnchor } from './edits.ts';

/** One region in this many is a sea. */
const REGIONS_TO_A_SEA = 4;
const USUAL_REGIONS = 12;
const THEATERS = ['West', 'East'].map((name) => ({ id: name.toLowerCase(), name }));
const NUDGES = 40;

/** Puts the map on a picture. Each place keeps its part of the frame, and any that would then overlap move apart. */
export function onPicture(content: Reference, picture: Picture, before: Surface): Reference {
  const surface = pictureSurface(picture, content.regions.length);
  const result = { ...content, mapPicture: picture };
  const placed = <Place extends { anchor: Anchor }>(places: readonly Place[]): Place[] => {
    const points = places.map(({ anchor }) => {
      const [x, y] = before.pointOf(anchor);
      return surface.pointOf(content.mapPicture ? anchor : [(100 * x) / before.width, (100 * y) / before.height]);
    });
    return apart(points, surface).map((point, index) => ({
      ...at(places, index),
      anchor: tidyAnchor(result, surface.anchorOf(point)),
    }));
  };
  return {
    ...result,
    regions: placed(content.regions).map((region) => ({ ...region, countries: [] })),
    cities: content.cities.map(({ anchor: _anchor, ...city }) => city),
    markets: placed(content.markets),
  };
}

function apart(points: Point[], { width, height }: Surface): Point[] {
  // A little more than the least, since anchors are rounded.
  const gap = (1.15 * MAP_LIMITS.gap * Math.max(width, height)) / 100;
  for (let nudge = 0; nudge < NUDGES; nudge++) {
    for (const [index, point] of points.entries()) {
      for (const other of points.slice(0, index)) {
        const lack = (gap - distance(point, other)) / 2;
        if (lack <= 0) continue;
        const angle = Math.atan2(point[1] - other[1], point[0] - other[0]) || index;
        for (const [end, sign] of [
          [point, 1],
          [other, -1],
        ] as const) {
          end[0] = clamp(end[0] + sign * lack * Math.cos(angle), 0, width);
          end[1] = clamp(end[1] + sign * lack * Math.sin(angle), 0, height);
        }
      }
    }
  }
  return points;
}

/** The spot that is furthest from every other place, and from the edges. */
export function freeSpot(content: Reference, surface: Surface): Anchor {
  const steps = 30;
  const taken = [...content.regions, ...content.markets].map(({ anchor }) => surface.pointOf(anchor));
  const spots = range(steps ** 2).map(
    (spot): Point => [
      ((spot % steps) + 0.5) * (surface.width / steps),
      (Math.floor(spot / steps) + 0.5) * (surface.height / steps),
    ],
  );
  const room = ([x, y]: Point): number =>
    Math.min(
      1.6 * Math.min(x, y * 2, surface.width - x, (surface.height - y) * 1.4),
      ...taken.map((point) => distance(point, [x, y])),
    );
  return tidyAnchor(content, surface.anchorOf(must(best(spots, room))));
}

/** Enough for each nation's homeland, a city and the seas. */
export function fewestRegions({ nations }: Reference): number {
  return Math.max(4, Math.ceil(((nations.length + 1) * REGIONS_TO_A_SEA) / (REGIONS_TO_A_SEA - 1)));
}

/** Enough for a city for each nation too, since a map with fewer leaves nothing to contend for. */
export function usualRegions({ nations }: Reference): number {
  return Math.max(USUAL_REGIONS, Math.ceil((2 * nations.length * REGIONS_TO_A_SEA) / (REGIONS_TO_A_SEA - 1)));
}

/** A whole new map on the picture, which can be played as it is. What named an old place names a new one. */
export function laidOut(content: Reference, picture: Picture, amount: number): Reference {
  const surface = pictureSurface(picture, amount);
  const regions = gridOf(content, surface, amount);
  const lands = regions.filter(({ terrain }) => terrain === 'land');
  const seaBeside = ({ neighbours }: Region): string | undefined =>
    neighbours.find((id) => get(regions, id).terrain === 'sea');
  const coasts = lands.filter(seaBeside);
  // If the coast is too short, a homeland inland gets a link to the nearest sea.
  const sites = coasts.length >= content.nations.length ? coasts : lands;
  const homes = content.nations.map((_, index) =>
    at(sites, Math.floor((index * sites.length) / content.nations.length)),
  );
  for (const home of homes.filter((land) => !seaBeside(land))) {
    const sea = must(
      nearest(
        regions.filter(({ terrain }) => terrain === 'sea'),
        home.anchor,
      ),
    );
    home.neighbours.push(sea.id);
    sea.neighbours.push(home.id);
  }
  const cities: City[] = [];
  for (const land of lands) if (!homes.includes(land)) cities.push(newCity(cities, land.id));

  const heirOf = ({ terrain, anchor }: Region): string =>
    must(
      nearest(
        regions.filter((one) => one.terrain === terrain),
        anchor,
      ),
    ).id;
  const region = new Map(content.regions.map((old) => [old.id, heirOf(old)]));
  for (const [index, { homeland }] of content.nations.entries())
    for (const id of homeland) region.set(id, at(homes, index).id);
  const city = new Map(content.cities.map(({ id }, index) => [id, at(cities, index % cities.length).id]));
  for (const [index, old] of content.cities.entries()) {
    const heir = at(cities, index % cities.length);
    heir.nations = [...new Set([...heir.nations, ...old.nations])];
  }
  const passed = redirected(content, { region, city });
  const nations = passed.nations.map((nation, index) => {
    const home = at(homes, index);
    const units = nation.start.units.map((unit) => ({
      ...unit,
      region: unit.kind === 'army' ? home.id : must(seaBeside(home)),
    }));
    const bases = nation.start.bases.length > 0 ? [home.id] : [];
    return { ...nation, homeland: [home.id], start: { ...nation.start, bases, units } };
  });
  const result: Reference = { ...passed, nations, theaters: THEATERS, regions, cities, markets: [] };
  for (const market of passed.markets) {
    const anchor = freeSpot(result, surface);
    result.markets.push({
      ...market,
      name: `Market ${result.markets.length + 1}`,
      anchor,
      theater: must(nearest(regions, anchor)).theater,
    });
  }
  return result;
}

/** Staggered rows, each region linked to those round it, with a chain of seas that touches as much land as it can. */
function gridOf(content: Reference, surface: Surface, amount: number): Region[] {
  const rows = clamp(Math.round(Math.sqrt((amount * surface.height) / surface.width)), 1, amount);
  const columns = Math.ceil(amount / rows);
  const points = range(amount).map((index): Point => {
    const row = Math.floor(index / columns);
    const across = ((index % columns) + 0.6 + (row % 2) / 2) / (columns + 0.7);
    return [across * surface.width, ((row + 0.55) / (Math.ceil(amount / columns) + 0.2)) * surface.height];
  });
  // Two are linked if no third lies in the circle that has them at its ends.
  const links = points.map((one, index) =>
    range(amount).filter((next) => {
      const other = at(points, next);
      const middle: Point = [(one[0] + other[0]) / 2, (one[1] + other[1]) / 2];
      const isBetween = (third: Point): boolean =>
        third !== one && third !== other && distance(third, middle) <= distance(one, middle);
      return next !== index && !points.some(isBetween);
    }),
  );
  const seas = new Set<number>();
  const isCoast = (index: number): boolean => at(links, index).some((next) => seas.has(next));
  while (seas.size < Math.floor(amount / REGIONS_TO_A_SEA)) {
    const choices = range(amount).filter((index) => !seas.has(index) && (seas.size === 0 || isCoast(index)));
    seas.add(must(best(choices, (index) => count(at(links, index), (next) => !seas.has(next) && !isCoast(next)))));
  }
  const names: Pick<Region, 'id' | 'name'>[] = [];
  for (const index of range(amount)) names.push(freshName(seas.has(index) ? 'Sea' : 'Region', names));
  return points.map((point, index) => ({
    ...at(names, index),
    theater: at(THEATERS, point[0] < surface.width / 2 ? 0 : 1).id,
    terrain: seas.has(index) ? 'sea' : 'land',
    rugged: false,
    anchor: tidyAnchor(content, surface.anchorOf(point)),
    countries: [],
    neighbours: at(links, index).map((next) => at(names, next).id),
  }));
}
