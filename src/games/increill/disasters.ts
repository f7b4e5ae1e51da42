import { copy } from '../../engine/json.ts';
import { at, range } from '../../engine/lists.ts';
import type { Rng } from '../../engine/rng.ts';
import type { Seat } from '../../engine/types.ts';
import { rollDice, rollOn } from './dice.ts';
import { atlasOf } from './public/atlas.ts';
import { membersKilled } from './public/odds.ts';
import {
  AFTER_EFFECTS,
  DISASTER_ROLLS,
  DISASTER_TABLE,
  type HazardId,
  LINGERS,
  locationTable,
} from './public/tables.ts';
import { afterEffectOf, departedIsland } from './public/terrain.ts';
import type { Conditions, Content, Disaster, Expedition, PlateMovement } from './public/types.ts';
import type { ExpeditionContext } from './types.ts';

export function movePlates(expedition: Expedition, context: ExpeditionContext): void {
  expedition.movements = rollMovements(context.rng('plates'), expedition.world, context.content);
  for (const movement of expedition.movements) {
    context.emit({ type: 'plates-moved', movement: copy(movement) });
    if (movement.kind !== 'none') strike(expedition, movement, context);
  }
}

export function loseMembers(
  { parties }: Expedition,
  loss: { seat: Seat; cause: HazardId | 'drift'; lost: number },
  context: ExpeditionContext,
): void {
  const party = at(parties, loss.seat);
  party.members -= loss.lost;
  if (party.members === 0) party.injured = false;
  context.emit({ type: 'members-lost', ...loss, left: party.members });
}

/** The three kinds are rolled first, then a place for each, then the after-effects. */
function rollMovements(rng: Rng, conditions: Conditions, content: Content): PlateMovement[] {
  const struck: HazardId[] = [];
  const kinds = range(DISASTER_ROLLS).map(() => rollOn(rng, DISASTER_TABLE));
  const movements = kinds.map(({ result: kind, roll }): PlateMovement => {
    if (kind === 'none') return { kind, roll };
    const { result: hazard, rolls } = rollOn(rng, locationTable(kind, content.tsunamiDice), struck);
    struck.push(hazard);
    return { kind, roll, hazard, locationRolls: rolls, afterRoll: null };
  });
  for (const movement of movements) {
    if (movement.kind === 'none' || !AFTER_EFFECTS[movement.kind]) continue;
    if (atlasOf(content).hazard(movement.hazard).island !== departedIsland(conditions))
      movement.afterRoll = rollDice(rng, 2);
  }
  return movements;
}

function strike(expedition: Expedition, disaster: Disaster, context: ExpeditionContext): void {
  const { world: conditions, parties } = expedition;
  const atlas = atlasOf(context.content);
  const hazard = atlas.hazard(disaster.hazard);
  if (hazard.island === departedIsland(conditions)) return;
  for (const [seat, party] of parties.entries()) {
    if (party.members === 0) continue;
    const tile = atlas.tile(party.tile);
    if (hazard.kills.has(tile)) {
      loseMembers(expedition, { seat, cause: hazard.id, lost: membersKilled(hazard, party, context.content) }, context);
    } else if (hazard.injures.has(tile)) {
      party.injured = true;
      context.emit({ type: 'injured', seat, cause: hazard.id });
    }
  }
  const effect = afterEffectOf(disaster);
  if (effect) conditions.closures.push({ hazard: hazard.id, until: conditions.round + LINGERS[effect] });
}
