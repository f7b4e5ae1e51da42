import { must, withId } from '../../../engine/lists.ts';
import { getOrMake } from '../../../engine/memo.ts';
import { distance, islandOf, type Land, landOf } from './grid.ts';
import {
  COASTS,
  type DisasterKind,
  FAULTS,
  type Ground,
  HAZARD_NAMES,
  type HazardId,
  type Island,
  MAPPING_POINTS,
  VOLCANOES,
} from './tables.ts';
import type { MapData, TileId } from './types.ts';

export interface Tile extends Land {
  index: number;
  island: Island | undefined;
  ground: Ground;
  /** What mapping it scores. */
  points: number;
  hotSpot: boolean;
  links: Link[];
}

export interface Link {
  to: Tile;
  by: 'land' | 'strait' | 'crossing';
  /** The island that a crossing serves. */
  island?: Island | undefined;
}

/** A fault, a volcano or a tsunami coast, and the tiles that its disaster reaches. */
export interface Hazard {
  id: HazardId;
  kind: DisasterKind;
  tiles: Tile[];
  kills: Set<Tile>;
  injures: Set<Tile>;
  /** By its landslide or wildfire. */
  closes: Tile[];
  /** The island that would take it along. */
  island: Island | undefined;
}

const RADII: Record<DisasterKind, { death: number; injury: number }> = {
  earthquake: { death: 0, injury: 1 },
  eruption: { death: 1, injury: 2 },
  tsunami: { death: 0, injury: 0 },
};

/** A map with its geometry worked out. */
export class Atlas {
  readonly map: MapData;
  readonly tiles: Tile[];
  readonly hold: Tile;
  readonly hazards: Hazard[];
  readonly #byId: Map<TileId, Tile>;

  constructor(map: MapData) {
    this.map = map;
    this.tiles = landOf(map.rows).map(({ id, x, y, region }, index) => {
      const island = islandOf({ id, x, y, region });
      return { id, x, y, region, index, island, ground: 'safe', points: 0, hotSpot: false, links: [] };
    });
    this.#byId = new Map(this.tiles.map((tile) => [tile.id, tile]));
    this.hold = must(this.tiles.find((tile) => tile.region === 'hold'));
    for (const id of VOLCANOES) this.tile(map.volcanoes[id]).hotSpot = true;
    this.hazards = [
      ...FAULTS.map((id) => this.#hazard(id, 'earthquake', map.faults[id])),
      ...VOLCANOES.map((id) => this.#hazard(id, 'eruption', [map.volcanoes[id]])),
      ...COASTS.map((id) => this.#hazard(id, 'tsunami', map.coasts[id])),
    ];
    for (const tile of this.tiles) {
      tile.ground = this.#groundOf(tile);
      tile.points = MAPPING_POINTS[tile.ground];
      tile.links = this.tiles.filter((other) => distance(tile, other) === 1).map((to) => ({ to, by: 'land' }));
    }
    for (const { from, to } of map.straits) this.#join(from, to, 'strait');
    for (const { from, to } of map.crossings) this.#join(from, to, 'crossing');
  }

  find(id: TileId): Tile | undefined {
    return this.#byId.get(id);
  }

  tile(id: TileId): Tile {
    return must(this.find(id), 'tile');
  }

  hazard(id: HazardId): Hazard {
    return withId(this.hazards, id);
  }

  /** The name of whatever stands on a tile, if anything does. */
  landmark(tile: Tile): string | undefined {
    if (tile === this.hold) return 'the Hold';
    const hazard = this.hazards.findLast(({ kind, tiles }) => kind !== 'tsunami' && tiles.includes(tile));
    const site = this.map.shelters.find((shelter) => shelter.tile === tile.id);
    const area = [...this.map.ranges, ...this.map.forests].find(({ tiles }) => tiles.includes(tile.id));
    return site?.name ?? (hazard ? HAZARD_NAMES[hazard.id] : area?.name);
  }

  #hazard(id: HazardId, kind: DisasterKind, ids: readonly TileId[]): Hazard {
    const tiles = ids.map((tile) => this.tile(tile));
    const within = (radius: number): Tile[] =>
      this.tiles.filter((tile) => tile !== this.hold && tiles.some((source) => distance(source, tile) <= radius));
    const kills = new Set(within(RADII[kind].death));
    const injures = new Set(within(RADII[kind].injury).filter((tile) => !kills.has(tile)));
    if (kind === 'tsunami') return { id, kind, tiles, kills, injures, closes: [], island: undefined };
    const steep = (tile: Tile): boolean =>
      tile.hotSpot || this.map.ranges.some((range) => range.tiles.includes(tile.id));
    const closes = kind === 'earthquake' ? within(1).filter(steep) : within(1);
    return { id, kind, tiles, kills, injures, closes, island: tiles[0]?.island };
  }

  #groundOf(tile: Tile): Ground {
    if (tile === this.hold) return 'hold';
    const sources = this.hazards.flatMap(({ kind, tiles }) => (kind === 'tsunami' ? [] : tiles));
    if (sources.includes(tile)) return 'hazard';
    if (sources.some((source) => distance(source, tile) === 1)) return 'near';
    return this.hazards.some(({ tiles }) => tiles.includes(tile)) ? 'coast' : 'safe';
  }

  #join(from: TileId, to: TileId, by: Link['by']): void {
    const [near, far] = [this.tile(from), this.tile(to)];
    near.links.push({ to: far, by, island: far.island });
    far.links.push({ to: near, by, island: far.island });
  }
}

const atlases = new WeakMap<MapData, Atlas>();

export function atlasOf({ map }: { map: MapData }): Atlas {
  return getOrMake(atlases, map, () => new Atlas(map));
}
