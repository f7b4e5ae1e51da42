import { range, sum } from '../../engine/lists.ts';
import { Atlas } from './public/atlas.ts';
import {
  distance,
  islandOf,
  type Land,
  landOf,
  makeTileId,
  type Point,
  parseTileId,
  REGION_MARKS,
  SEA_MARK,
} from './public/grid.ts';
import {
  COASTS,
  CONTINENTS,
  type Continent,
  FAULTS,
  HAZARD_NAMES,
  ISLANDS,
  REGION_NAMES,
  type Region,
} from './public/tables.ts';
import type { MapData, Passage, TileId } from './public/types.ts';

/** From shore to shore, in tiles. */
const LONGEST = { strait: 3, crossing: 4 };

const BEARINGS: Record<Continent, { from: Region; name: string; x: number; y: number }> = {
  anyita: { from: 'hold', name: 'north-west', x: -1, y: -1 },
  plusia: { from: 'hold', name: 'south-west', x: -1, y: 1 },
  fysin: { from: 'hold', name: 'north-east', x: 1, y: -1 },
  tescoth: { from: 'hold', name: 'south-east', x: 1, y: 1 },
  poland: { from: 'fysin', name: 'north-east', x: 1, y: -1 },
};

type Problems = Generator<string>;

/** What is wrong with a map, tile by tile. Each stage relies on the ones before, so it stops at the first that fails. */
export function surveyMap(map: MapData): string[] {
  const land = new Map(landOf(map.rows).map((tile) => [tile.id, tile]));
  for (const stage of [grid, regions, placement, features, reachability]) {
    const problems = [...stage(map, land)];
    if (problems.length > 0) return problems;
  }
  return [];
}

function* grid({ rows }: MapData): Problems {
  const width = rows[0]?.length;
  for (const [y, row] of rows.entries()) {
    if (row.length !== width) yield `Row ${y + 1} has ${row.length} tiles, but row 1 has ${width}`;
    for (const [x, mark] of [...row].entries()) {
      if (mark !== SEA_MARK && !REGION_MARKS[mark])
        yield `${makeTileId({ x, y })} is marked "${mark}", which is neither sea nor a region`;
    }
  }
}

function* regions({ rows }: MapData, land: Map<TileId, Land>): Problems {
  const tiles = [...land.values()];
  const tilesOf = (region: Region): Land[] => tiles.filter((tile) => tile.region === region);
  const missing = Object.values(REGION_MARKS).filter((region) => tilesOf(region).length === 0);
  for (const region of missing) yield `No tile belongs to ${REGION_NAMES[region]}`;
  const [hold, ...extraHolds] = tilesOf('hold');
  if (!hold || missing.length > 0) return;

  for (const { id } of extraHolds) yield `${id} is a second Hold`;
  const central = (position: number, size = 0): boolean => Math.abs(position + 0.5 - size / 2) <= size / 6;
  if (!central(hold.x, rows[0]?.length) || !central(hold.y, rows.length)) {
    yield `${hold.id} is too far from the middle of the map for the Hold`;
  }
  for (const continent of CONTINENTS) {
    const { from, name, x, y } = BEARINGS[continent];
    const [here, there] = [centreOf(tilesOf(continent)), centreOf(tilesOf(from))];
    if (Math.sign(here.x - there.x) === x && Math.sign(here.y - there.y) === y) continue;
    const middle = makeTileId({ x: Math.round(here.x), y: Math.round(here.y) });
    yield `${middle} is the middle of ${REGION_NAMES[continent]}, which must lie ${name} of ${REGION_NAMES[from]}`;
  }
  for (const tile of tiles.filter(islandOf)) {
    const shore = tiles.find((other) => other.region !== tile.region && distance(tile, other) === 1);
    if (shore) yield `${tile.id} touches ${shore.id}, but ${REGION_NAMES[tile.region]} must be an island`;
  }
}

/** Everything on the map stands on land outside the Hold, and nothing is listed twice. */
function* placement(map: MapData, land: Map<TileId, Land>): Problems {
  const groups: [string, TileId[]][] = [
    ...FAULTS.map((id): [string, TileId[]] => [`the ${HAZARD_NAMES[id]}`, map.faults[id]]),
    ...COASTS.map((id): [string, TileId[]] => [`the ${id} coast`, map.coasts[id]]),
    ...[...map.ranges, ...map.forests].map(({ name, tiles }): [string, TileId[]] => [name, tiles]),
    ...[...map.straits, ...map.crossings].map(({ name, from, to }): [string, TileId[]] => [name, [from, to]]),
    ['a volcano', Object.values(map.volcanoes)],
    ['a shelter site', map.shelters.map(({ tile }) => tile)],
    ['a camp', Object.values(map.camps)],
  ];
  for (const [what, ids] of groups) {
    for (const [index, id] of ids.entries()) {
      const { x, y } = parseTileId(id);
      if (map.rows[y]?.[x] === undefined) yield `${id} is off the map, so ${what} cannot be there`;
      else if (!land.has(id)) yield `${id} is sea, so ${what} cannot be there`;
      else if (land.get(id)?.region === 'hold') yield `${id} is the Hold, so ${what} cannot be there`;
      else if (ids.indexOf(id) < index) yield `${id} is listed twice for ${what}`;
    }
  }
}

function* features(map: MapData): Problems {
  const atlas = new Atlas(map);
  for (const id of FAULTS) {
    for (const [index, tile] of atlas.hazard(id).tiles.entries()) {
      const previous = atlas.hazard(id).tiles[index - 1];
      if (previous && distance(previous, tile) > 1)
        yield `${tile.id} is not next to ${previous.id}, which breaks the line of the ${HAZARD_NAMES[id]}`;
    }
  }
  const corer = atlas.tile(map.volcanoes['corer-volcano']);
  if (corer.island !== 'corer') yield `${corer.id} is not on Corer, so Corer volcano cannot be there`;
  for (const coast of COASTS) {
    for (const { id, links } of atlas.hazard(coast).tiles) {
      if (links.filter(({ by }) => by === 'land').length === 8)
        yield `${id} is inland, so it cannot be on the ${coast} coast`;
    }
  }
  for (const continent of CONTINENTS) {
    const { id, region } = atlas.tile(map.camps[continent]);
    if (region !== continent) yield `${id} is not in ${REGION_NAMES[continent]}, so its camp cannot be there`;
  }
  if (map.shelters.every(({ tile }) => atlas.tile(tile).island)) yield 'No shelter site is on the mainland';
  for (const strait of map.straits) yield* passage(strait, 'strait', atlas);
  for (const crossing of map.crossings) yield* passage(crossing, 'crossing', atlas);
  for (const island of ISLANDS) {
    if (!map.crossings.some(({ to }) => atlas.tile(to).island === island))
      yield `No crossing leads to ${REGION_NAMES[island]}`;
  }
}

function* passage({ name, from, to }: Passage, kind: keyof typeof LONGEST, atlas: Atlas): Problems {
  const [near, far] = [atlas.tile(from), atlas.tile(to)];
  const span = distance(near, far);
  if (near.island) yield `${from} is on an island, but ${name} must start on the mainland`;
  if (kind === 'strait' && far.island) yield `${to} is on an island, which only a crossing may reach`;
  if (kind === 'crossing' && !far.island) yield `${to} is on the mainland, but ${name} must lead to an island`;
  if (span === 1) yield `${from} is next to ${to}, so ${name} crosses no water`;
  if (span > LONGEST[kind]) yield `${from} is ${span} tiles from ${to}, and a ${kind} spans at most ${LONGEST[kind]}`;
  for (const step of range(span).slice(1)) {
    const along = (axis: keyof Point): number => Math.round(near[axis] + ((far[axis] - near[axis]) * step) / span);
    const between = makeTileId({ x: along('x'), y: along('y') });
    if (atlas.find(between)) yield `${between} is land, but ${name} must cross open water`;
  }
}

/** The mainland must be whole without the crossings, since they are shut at first and one island leaves. */
function* reachability(map: MapData): Problems {
  const atlas = new Atlas(map);
  const reached = new Set([atlas.hold]);
  for (const tile of reached) {
    for (const { to, by } of tile.links) if (by !== 'crossing' || to.island) reached.add(to);
  }
  for (const tile of atlas.tiles) if (!reached.has(tile)) yield `${tile.id} cannot be reached from the Hold`;
}

function centreOf(tiles: readonly Point[]): Point {
  return { x: sum(tiles.map(({ x }) => x)) / tiles.length, y: sum(tiles.map(({ y }) => y)) / tiles.length };
}
