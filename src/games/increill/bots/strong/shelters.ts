import { at } from '../../../../engine/lists.ts';
import { getOrMake } from '../../../../engine/memo.ts';
import { atlasOf, type Tile } from '../../public/atlas.ts';
import { COST, LINGERS, POINTS, SHELTER_ROUNDS, SPREADING_ROUND } from '../../public/tables.ts';
import { departedIsland, Terrain } from '../../public/terrain.ts';
import type { Conditions, Content } from '../../public/types.ts';
import { OPEN_GROUND } from './perils.ts';

/** A party on the eve of a shelter. */
export interface Runner {
  camp: Tile;
  members: number;
}

interface Site {
  tile: Tile;
  /** The actions that it takes to get there, by tile index. */
  walks: number[];
}

/** The points given up for each action spent on the rescue, and on the walk, which is seldom all a detour. */
const FORGONE = { rescuing: 1.3, walking: 1.04 };

const sites = new WeakMap<Content, Site[]>();

/**
 * What tomorrow's shelter would add to a party's lead, for each site where it may appear.
 * The list is empty unless one is due.
 */
export function shelterSwings(
  conditions: Conditions,
  content: Content,
  own: Runner,
  rival?: Runner & { movesLater: boolean },
): number[] {
  const round = conditions.round + 1;
  if (!SHELTER_ROUNDS.includes(round)) return [];
  const departed = departedIsland({ round, drift: conditions.drift });
  const open = getOrMake(sites, content, () => surveySites(content)).filter(({ tile }) => tile.island !== departed);
  return open.map((site) => {
    if (site.tile.island && round < SPREADING_ROUND) return 0;
    const ours = runTo(site, own);
    const theirs = rival && runTo(site, rival);
    if (!theirs) return ours?.gain ?? 0;
    if (ours?.turns === theirs.turns && content.rescues === 'round') return ours.gain - theirs.gain;
    const first = ours && (ours.turns < theirs.turns || (ours.turns === theirs.turns && rival.movesLater));
    return first ? ours.gain : -theirs.gain;
  });
}

/** Nothing if the party would be too late, or would do better to go on mapping. */
function runTo({ walks }: Site, { camp, members }: Runner): { turns: number; gain: number } | undefined {
  const walk = at(walks, camp.index);
  const turns = Math.ceil((walk + COST.rescue) / members);
  const gain = POINTS.rescue - FORGONE.rescuing * COST.rescue - FORGONE.walking * walk;
  return members >= COST.rescue && turns <= 1 + LINGERS.shelter && gain > 0 ? { turns, gain } : undefined;
}

function surveySites(content: Content): Site[] {
  const atlas = atlasOf(content);
  const terrain = new Terrain(OPEN_GROUND, content);
  return atlas.map.shelters.map((site) => {
    const tile = atlas.tile(site.tile);
    const routes = terrain.routesFrom(tile, POINTS.rescue / FORGONE.walking);
    return { tile, walks: atlas.tiles.map((camp) => routes.get(camp)?.cost ?? Number.POSITIVE_INFINITY) };
  });
}
