import { at } from '../../engine/lists.ts';
import { rollOn, rollUntil } from './dice.ts';
import { loseMembers, movePlates } from './disasters.ts';
import { atlasOf } from './public/atlas.ts';
import {
  DEPARTURE_ROUND,
  DRIFT_ROUND,
  DRIFT_TABLE,
  LINGERS,
  SHELTER_ROUNDS,
  SPREADING_ROUND,
} from './public/tables.ts';
import { departedIsland } from './public/terrain.ts';
import type { Conditions, Expedition } from './public/types.ts';
import type { ExpeditionContext } from './types.ts';

/** Everything that the land does between one round's turns and the next's. */
export function beginRound(expedition: Expedition, context: ExpeditionContext): void {
  const { world: conditions } = expedition;
  if (conditions.shelter?.until === conditions.round) {
    context.emit({ type: 'shelter-closed', tile: conditions.shelter.tile });
    conditions.shelter = null;
  }
  const round = ++conditions.round;
  conditions.closures = conditions.closures.filter(({ until }) => until >= round);
  expedition.movements = [];
  context.emit({ type: 'round-began', round });
  if (round === SPREADING_ROUND) context.emit({ type: 'sea-floor-spread' });
  if (round === DRIFT_ROUND) beginDrift(conditions, context);
  if (round === DEPARTURE_ROUND) depart(expedition, context);
  if (anyoneLeft(expedition)) movePlates(expedition, context);
  if (anyoneLeft(expedition) && SHELTER_ROUNDS.includes(round)) raiseShelter(conditions, context);
}

function anyoneLeft({ parties }: Expedition): boolean {
  return parties.some(({ members }) => members > 0);
}

function beginDrift(conditions: Conditions, context: ExpeditionContext): void {
  const { result: island, roll } = rollOn(context.rng('drift'), DRIFT_TABLE);
  conditions.drift = island;
  context.emit({ type: 'drift-began', roll, island });
}

function depart(expedition: Expedition, context: ExpeditionContext): void {
  const { world: conditions, parties } = expedition;
  const island = conditions.drift;
  if (!island) return;
  const atlas = atlasOf(context.content);
  conditions.closures = conditions.closures.filter(({ hazard }) => atlas.hazard(hazard).island !== island);
  context.emit({ type: 'island-departed', island });
  for (const [seat, { tile, members }] of parties.entries()) {
    if (members > 0 && atlas.tile(tile).island === island) {
      loseMembers(expedition, { seat, cause: 'drift', lost: members }, context);
    }
  }
}

/** The first die picks the first or the last six sites and the second picks among them, so all are equally likely. */
function raiseShelter(conditions: Conditions, context: ExpeditionContext): void {
  const atlas = atlasOf(context.content);
  const { result: tile, rolls } = rollUntil(context.rng('shelters'), 2, (roll) => {
    const site = at(atlas.map.shelters, (at(roll, 0) <= 3 ? 0 : 6) + at(roll, 1) - 1);
    return atlas.tile(site.tile).island === departedIsland(conditions) ? undefined : site.tile;
  });
  conditions.shelter = { tile, until: conditions.round + LINGERS.shelter };
  context.emit({ type: 'shelter-appeared', rolls, ...conditions.shelter });
}
