import { at, range } from '../../../engine/lists.ts';
import type { Seat } from '../../../engine/types.ts';
import { atlasOf } from './atlas.ts';
import { TurnPlan } from './moves.ts';
import { LINGERS, PARTY_SIZE } from './tables.ts';
import { afterEffectOf } from './terrain.ts';
import type { Content, Event, Expedition, Step, TileId } from './types.ts';

export type Position = Pick<Expedition, 'world' | 'movements' | 'parties'>;

/** Before the first round, with a party on each of these tiles. */
export function openingPosition(tiles: readonly TileId[]): Position {
  const parties = tiles.map((tile) => ({ tile, members: PARTY_SIZE, injured: false, mapped: [], rescues: 0 }));
  return { world: { round: 0, closures: [], shelter: null, drift: null }, movements: [], parties };
}

/** How things stood after some events, so that a screen can show one at a time what the rules did all at once. */
export function replay(events: readonly Event[], players: number, content: Content): Position {
  const position = openingPosition(range(players).map(() => atlasOf(content).hold.id));
  for (const event of events) follow(position, event, content);
  return position;
}

/** Every tile that a party has stood on, in order. */
export function trailOf(seat: Seat, events: readonly Event[]): TileId[] {
  const turns = events.flatMap((event) => (event.type === 'travelled' && event.seat === seat ? [event] : []));
  return turns.flatMap(({ from, steps }, turn) => walkOf(from, steps).slice(turn === 0 ? 0 : 1));
}

export function walkOf(from: TileId, steps: readonly Step[]): TileId[] {
  return [from, ...steps.flatMap((step) => (step.type === 'move' ? [step.to] : []))];
}

function follow(position: Position, event: Event, content: Content): void {
  const { world: conditions, parties } = position;
  switch (event.type) {
    case 'camped':
      at(parties, event.seat).tile = content.map.camps[event.continent];
      break;
    case 'round-began':
      conditions.round = event.round;
      conditions.closures = conditions.closures.filter(({ until }) => until >= event.round);
      position.movements = [];
      break;
    case 'drift-began':
      conditions.drift = event.island;
      break;
    case 'island-departed':
      conditions.closures = conditions.closures.filter(
        ({ hazard }) => atlasOf(content).hazard(hazard).island !== event.island,
      );
      break;
    case 'plates-moved': {
      const { movement } = event;
      position.movements.push(movement);
      const effect = movement.kind !== 'none' && afterEffectOf(movement);
      if (effect) conditions.closures.push({ hazard: movement.hazard, until: conditions.round + LINGERS[effect] });
      break;
    }
    case 'injured':
      at(parties, event.seat).injured = true;
      break;
    case 'members-lost': {
      const party = at(parties, event.seat);
      party.members = event.left;
      party.injured &&= event.left > 0;
      break;
    }
    case 'shelter-appeared':
      conditions.shelter = { tile: event.tile, until: event.until };
      break;
    case 'shelter-closed':
      conditions.shelter = null;
      break;
    case 'travelled': {
      const plan = new TurnPlan({ world: conditions, party: at(parties, event.seat) }, content);
      plan.follow(event.steps);
      plan.carryOut();
      break;
    }
  }
}
