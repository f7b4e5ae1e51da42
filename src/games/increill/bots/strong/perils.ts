import { at } from '../../../../engine/lists.ts';
import { getOrMake } from '../../../../engine/memo.ts';
import { atlasOf, type Tile } from '../../public/atlas.ts';
import { distance } from '../../public/grid.ts';
import { actionsOf } from '../../public/moves.ts';
import { chanceOfAny, membersKilled, oddsAt } from '../../public/odds.ts';
import { AFTER_EFFECTS, type HazardId, LINGERS, POINTS, ROUNDS, SPREADING_ROUND } from '../../public/tables.ts';
import { Terrain } from '../../public/terrain.ts';
import type { Conditions, Content, Situation } from '../../public/types.ts';
import { chanceOfStranding, ELIMINATION } from '../outlook.ts';

/** Something that the night may do to a camp. It strikes every party that has a peril of the same cause. */
export interface Peril {
  cause: HazardId | `after ${HazardId}` | 'drift';
  chance: number;
  /** In points at the end of the game. */
  loss: number;
}

interface Trap {
  cause: Peril['cause'];
  chance: number;
  turns: number;
}

/** What an action scores, and what it costs to lose one to a death, an injury or a closed road. */
export const ACTION_WORTH = { scored: 1.4, dead: 1.6, injured: 2, trapped: 1 };
/** The further cost of being left with one member, for each turn to come. */
const LAST_MEMBER = 0.3;
/** Two dice show 7 or more this often. */
const AFTER_EFFECT_CHANCE = 21 / 36;
/** A party that can reach no more tiles than this, its own included, has nothing to do. */
const HEMMED_IN = 3;

export const OPEN_GROUND: Conditions = { round: SPREADING_ROUND, closures: [], shelter: null, drift: null };

const traps = new WeakMap<Content, Trap[][]>();

/** What a member who dies after this round would still have scored. */
export function memberWorthAfter(round: number): number {
  return POINTS.survivor + ACTION_WORTH.dead * (ROUNDS - round);
}

export function perilsAt(camp: Tile, { world: conditions, party }: Situation, content: Content): Peril[] {
  const turnsLeft = ROUNDS - conditions.round;
  if (turnsLeft === 0) return [];
  const losing = (lost: number): number =>
    lost * memberWorthAfter(conditions.round) + ([ELIMINATION, LAST_MEMBER * turnsLeft][party.members - lost] ?? 0);
  const injury = ACTION_WORTH.injured * (party.members - actionsOf({ ...party, injured: true }, content));
  const { adrift, threats } = oddsAt(camp, conditions, content);

  const perils: Peril[] = threats.map(({ hazard, effect, chance }) => ({
    cause: hazard.id,
    chance,
    loss: effect === 'death' ? losing(membersKilled(hazard, party, content)) : injury,
  }));
  const trapsByTile = getOrMake(traps, content, () => findTraps(content));
  for (const { cause, chance, turns } of at(trapsByTile, camp.index)) {
    perils.push({ cause, chance, loss: ACTION_WORTH.trapped * party.members * Math.min(turns, turnsLeft) });
  }
  const stranding = adrift ? 1 : chanceOfStranding(camp, conditions);
  if (stranding > 0) perils.push({ cause: 'drift', chance: stranding, loss: losing(party.members) });
  return perils;
}

export function lossFrom(cause: Peril['cause'], perils: readonly Peril[]): number {
  return perils.find((peril) => peril.cause === cause)?.loss ?? 0;
}

/** For each tile, the landslides and wildfires that would close every way out of it. */
function findTraps(content: Content): Trap[][] {
  const { tiles, hazards } = atlasOf(content);
  const found = tiles.map((): Trap[] => []);
  for (const hazard of hazards) {
    const effect = AFTER_EFFECTS[hazard.kind];
    if (!effect) continue;
    const terrain = new Terrain({ ...OPEN_GROUND, closures: [{ hazard: hazard.id, until: ROUNDS }] }, content);
    const chance = chanceOfAny([hazard], content) * AFTER_EFFECT_CHANCE;
    for (const camp of tiles) {
      const near = hazard.closes.some((tile) => distance(tile, camp) < HEMMED_IN);
      if (!near || terrain.routesFrom(camp, HEMMED_IN).size > HEMMED_IN) continue;
      at(found, camp.index).push({ cause: `after ${hazard.id}`, chance, turns: 1 + LINGERS[effect] });
    }
  }
  return found;
}
