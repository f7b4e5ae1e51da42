import { copy } from '../../../../../../engine/json.ts';
import { at, best, range } from '../../../../../../engine/lists.ts';
import { slotAt, valueAt } from '../../../../../../engine/paths.ts';
import { clamp, find, idsOf } from '../../../../public/lookup.ts';
import { type Mention, mentionsIn } from '../../../../public/mentions.ts';
import type { Anchor, City, Reference, Region } from '../../../../public/reference.ts';
import type { RegionId, Theater } from '../../../../public/terms.ts';
import { theatersOf } from '../../../../public/theaters.ts';
import { distance } from '../surface.ts';

/** These take and give a whole scenario, of which they know only the public part. None changes what it is given. */
export type Edit = (content: Reference) => Reference;

const NEW_GARRISON = 2;
const NEW_MARKET = { baseCost: 3, start: { shares: 8 } };

/** The first of "Region 1", "Region 2" and so on that the list lacks. */
export function freshName(noun: string, list: readonly { id: string; name: string }[]): { id: string; name: string } {
  const names = range(2 * list.length + 1).map((index) => ({
    id: `${noun.toLowerCase()}-${index + 1}`,
    name: `${noun} ${index + 1}`,
  }));
  return names.find(({ id, name }) => list.every((item) => item.id !== id && item.name !== name)) ?? at(names, 0);
}

/** To a tenth, and on the map. */
export function tidyAnchor({ mapPicture }: Reference, [x, y]: Anchor): Anchor {
  const [across, down] = mapPicture ? [clamp(x, 0, 100), clamp(y, 0, 100)] : [clamp(x, -180, 180), clamp(y, -57, 83)];
  return [Math.round(across * 10) / 10, Math.round(down * 10) / 10];
}

export function nearest(regions: readonly Region[], anchor: Anchor): Region | undefined {
  return best(regions, (region) => -distance(region.anchor, anchor));
}

/** It is linked to the nearest region, and in its theater, so that the map stays playable. */
export function withRegion(content: Reference, terrain: Region['terrain'], anchor: Anchor): Reference {
  const next = nearest(content.regions, anchor);
  const region: Region = {
    ...freshName(terrain === 'sea' ? 'Sea' : 'Region', content.regions),
    theater: next?.theater ?? theatersOf(content)[0]?.id ?? '',
    terrain,
    rugged: false,
    anchor,
    countries: [],
    neighbours: [],
  };
  const added = { ...content, regions: [...content.regions, region] };
  return next ? withLink(added, region.id, next.id, true) : added;
}

/** Both regions list each other, or neither does. */
export function withLink(content: Reference, one: RegionId, other: RegionId, isLinked: boolean): Reference {
  const regions = content.regions.map((region) => {
    const far = region.id === one ? other : region.id === other ? one : undefined;
    if (far === undefined || one === other) return region;
    return { ...region, neighbours: [...region.neighbours.filter((id) => id !== far), ...(isLinked ? [far] : [])] };
  });
  return { ...content, regions };
}

export function newCity(cities: readonly City[], region: RegionId): City {
  return { ...freshName('City', cities), region, nations: [], start: { garrison: NEW_GARRISON } };
}

export function withMarket(content: Reference, anchor: Anchor): Reference {
  const theater = nearest(content.regions, anchor)?.theater ?? theatersOf(content)[0]?.id ?? '';
  const market = { ...freshName('Market', content.markets), theater, anchor, ...copy(NEW_MARKET) };
  return { ...content, markets: [...content.markets, market] };
}

export function withoutTheater(content: Reference, theater: Theater, heir: Theater): Reference {
  const moved = <Item extends { theater: Theater }>(item: Item): Item =>
    item.theater === theater ? { ...item, theater: heir } : item;
  const theaters = theatersOf(content).filter(({ id }) => id !== theater);
  return { ...content, theaters, regions: content.regions.map(moved), markets: content.markets.map(moved) };
}

/** Every mention of a region or a city, outside the lists of those. */
function placesNamed(content: Reference): (Mention & { kind: 'region' | 'city' })[] {
  return mentionsIn({ ...content, regions: [], cities: [] }).flatMap(({ kind, ...mention }) => {
    const isCity = kind === 'city' || (kind === 'place' && !find(content.markets, mention.word));
    return kind === 'region' || isCity ? { ...mention, kind: isCity ? 'city' : 'region' } : [];
  });
}

/** The names of the teams, cards and so on that name a region or its city. */
export function hangingOn(content: Reference, region: RegionId): string[] {
  const cities = idsOf(content.cities.filter((city) => city.region === region));
  const owners = placesNamed(content)
    .filter(({ kind, word }) => (kind === 'region' ? word === region : cities.includes(word)))
    .map(({ path }) => {
      const owner = path.slice(0, 2).join('.');
      return String(valueAt(content, `${owner}.name`) ?? valueAt(content, `${owner}.title`) ?? `the ${path[0]}`);
    });
  return [...new Set(owners)];
}

export type Heirs = Record<'region' | 'city', ReadonlyMap<string, string>>;

/** Whatever named one of these places names its heir instead, and once. */
export function redirected(content: Reference, heirs: Heirs): Reference {
  const result = copy(content);
  const lists = new Set<string>();
  for (const { kind, word, path } of placesNamed(content)) {
    const [heir, slot] = [heirs[kind].get(word), slotAt(result, path.join('.'))];
    if (heir === undefined || !slot) continue;
    slot.holder[slot.key] = heir;
    if (Array.isArray(slot.holder)) lists.add(path.slice(0, -1).join('.'));
  }
  for (const path of lists) {
    const slot = slotAt(result, path);
    if (slot) slot.holder[slot.key] = [...new Set(slot.holder[slot.key] as string[])];
  }
  return result;
}

/** What hung on it passes to its heir, and so does its city, unless the heir has one to take that city's place. */
export function withoutRegion(content: Reference, id: RegionId, heir: RegionId | undefined): Reference {
  const [own, theirs] = [id, heir].map((region) => content.cities.find((city) => city.region === region));
  const passed = redirected(content, {
    region: new Map(heir === undefined ? [] : [[id, heir]]),
    city: new Map(own && theirs ? [[own.id, theirs.id]] : []),
  });
  const cities = content.cities.flatMap((city) => {
    if (city.region !== id) return city;
    const { anchor: _anchor, ...rest } = city;
    return heir === undefined || theirs ? [] : { ...rest, region: heir };
  });
  const regions = content.regions
    .filter((region) => region.id !== id)
    .map((region) => ({ ...region, neighbours: region.neighbours.filter((next) => next !== id) }));
  return withCoasts(rejoined({ ...passed, regions, cities }, find(content.regions, id)?.neighbours ?? []));
}

/** Links those of these regions that no longer reach the first. */
function rejoined(content: Reference, ids: readonly RegionId[]): Reference {
  const ends = content.regions.filter(({ id }) => ids.includes(id));
  return ends.reduce((now, end) => {
    const reached = new Set(idsOf(ends.slice(0, 1)));
    for (const id of reached) for (const next of find(now.regions, id)?.neighbours ?? []) reached.add(next);
    const near = reached.has(end.id)
      ? undefined
      : nearest(
          ends.filter(({ id }) => reached.has(id)),
          end.anchor,
        );
    return near ? withLink(now, end.id, near.id, true) : now;
  }, content);
}

/** A homeland needs a sea beside it. */
function withCoasts(content: Reference): Reference {
  const seas = content.regions.filter(({ terrain }) => terrain === 'sea');
  return content.nations.reduce((now, { homeland }) => {
    const homes = now.regions.filter(({ id }) => homeland.includes(id));
    if (homes.some(({ neighbours }) => neighbours.some((next) => find(seas, next)))) return now;
    const sea = homes[0] && nearest(seas, homes[0].anchor);
    return sea ? withLink(now, at(homes, 0).id, sea.id, true) : now;
  }, content);
}
