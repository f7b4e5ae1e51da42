import { at, sum } from '../../../engine/lists.ts';
import type { Narration } from '../../../engine/types.ts';
import { listed, plural } from '../../../engine/words.ts';
import { type Atlas, atlasOf } from './atlas.ts';
import { DEPARTURE_ROUND, HAZARD_NAMES, type HazardId, POINTS, REGION_NAMES, ROUNDS } from './tables.ts';
import { afterEffectOf } from './terrain.ts';
import type { Event, IncreillPublic, PlateMovement, TileId } from './types.ts';

export function narrate(event: Event, { name, reference }: Narration<IncreillPublic>): string {
  const atlas = atlasOf(reference);
  switch (event.type) {
    case 'order-rolled':
      return `The order of play is ${listed(event.rolls.map(({ seat, dice }) => `${name(seat)} (${dice.join(', then ')})`))}.`;
    case 'camped':
      return `${name(event.seat)} starts in ${REGION_NAMES[event.continent]}.`;
    case 'round-began':
      return `Round ${event.round} of ${ROUNDS} begins.`;
    case 'sea-floor-spread':
      return 'The sea floor spreads, and crossings rise to Poland and Corer.';
    case 'drift-began':
      return `A roll of ${sum(event.roll)} sets ${REGION_NAMES[event.island]} adrift. It leaves as round ${DEPARTURE_ROUND} begins.`;
    case 'island-departed':
      return `${REGION_NAMES[event.island]} drifts out of reach.`;
    case 'plates-moved':
      return `A roll of ${sum(event.movement.roll)}: ${tellMovement(event.movement, atlas)}`;
    case 'injured':
      return `${name(event.seat)}’s party is injured by ${causeName(event.cause, atlas)}.`;
    case 'members-lost': {
      const cause = event.cause === 'drift' ? 'the drifting island' : causeName(event.cause, atlas);
      const rest = event.left > 0 ? `has ${event.left} left` : 'is out of the game';
      return `${name(event.seat)} loses ${plural(event.lost, 'member')} to ${cause}, and ${rest}.`;
    }
    case 'shelter-appeared':
      return `Survivors signal from ${placeName(event.tile, atlas)}. They can hold out until the end of round ${event.until}.`;
    case 'shelter-closed':
      return `The signal from ${placeName(event.tile, atlas)} goes out.`;
    case 'travelled':
      return `${name(event.seat)} ${tellTurn(event, atlas)}.`;
    case 'timed-out':
      return `${name(event.seat)} runs out of time.`;
    case 'ended': {
      const [first, ...others] = event.winners;
      if (first === undefined) return 'The expedition is lost.';
      const verb = others.length > 0 ? 'share the win' : 'wins';
      return `${listed(event.winners.map(name))} ${verb} with ${plural(at(event.points, first), 'point')}.`;
    }
  }
}

/** "Gull Point (C4)", or "C4 in Anyita". */
export function placeName(id: TileId, atlas: Atlas): string {
  const tile = atlas.tile(id);
  const landmark = atlas.landmark(tile);
  return landmark ? `${landmark} (${id})` : `${id} in ${REGION_NAMES[tile.region]}`;
}

export function tellMovement(movement: PlateMovement, atlas: Atlas): string {
  if (movement.kind === 'none') return 'the plates lie still.';
  const { kind, hazard, afterRoll } = movement;
  if (kind === 'tsunami') return `a tsunami sweeps the ${hazard} coast.`;
  const strike = kind === 'eruption' ? `${HAZARD_NAMES[hazard]} erupts` : `the ${HAZARD_NAMES[hazard]} slips`;
  if (!afterRoll) return `${strike}, far out at sea.`;
  const effect = afterEffectOf(movement);
  return effect && atlas.hazard(hazard).closes.length > 0 ? `${strike}, and a ${effect} follows.` : `${strike}.`;
}

function causeName(id: HazardId, atlas: Atlas): string {
  const { kind } = atlas.hazard(id);
  if (kind === 'tsunami') return `the ${HAZARD_NAMES[id].toLowerCase()}`;
  return `${kind === 'eruption' ? 'the eruption of' : 'the earthquake on the'} ${HAZARD_NAMES[id]}`;
}

function tellTurn({ from, steps }: Event & { type: 'travelled' }, atlas: Atlas): string {
  let here = from;
  const mapped: TileId[] = [];
  for (const step of steps) {
    if (step.type === 'move') here = step.to;
    if (step.type === 'map') mapped.push(here);
  }
  const points = plural(sum(mapped.map((id) => atlas.tile(id).points)), 'point');
  return listed([
    ...(mapped.length > 0 ? [`maps ${plural(mapped.length, 'tile')} for ${points}`] : []),
    ...(steps.some(({ type }) => type === 'rescue') ? [`rescues the survivors for ${POINTS.rescue} points`] : []),
    `${steps.some(({ type }) => type === 'move') ? 'camps' : 'stays'} at ${placeName(here, atlas)}`,
  ]);
}
