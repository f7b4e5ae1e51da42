import { count, must, sum } from '../../engine/lists.ts';
import type { Add } from '../../engine/statistics.ts';
import type { Seat } from '../../engine/types.ts';
import { atlasOf } from './public/atlas.ts';
import { scoreOf, winnersOf } from './public/score.ts';
import { COASTS, DISASTER_KINDS, FAULTS, ISLANDS, PARTY_SIZE, VOLCANOES } from './public/tables.ts';
import { afterEffectOf } from './public/terrain.ts';
import type { Content, Event, Expedition, PlateMovement, TileId } from './public/types.ts';

const LOCATIONS = { earthquake: FAULTS, eruption: VOLCANOES, tsunami: COASTS };

/** Reported even when they never happen. */
const COUNTS = [
  ...['none', ...DISASTER_KINDS].map((kind) => `disasters.${kind}`),
  ...DISASTER_KINDS.flatMap((kind) => LOCATIONS[kind].map((hazard) => `locations.${kind}.${hazard}`)),
  ...['none', 'landslide', 'wildfire'].map((effect) => `afterEffects.${effect}`),
  ...ISLANDS.map((island) => `drift.${island}`),
  ...['drift', ...DISASTER_KINDS].map((cause) => `deaths.${cause}`),
  'shelters.appeared',
  'parties.injuries',
];

export function tally(game: { state: Expedition; events: readonly Event[]; content: Content }, add: Add): void {
  const { state, events, content } = game;
  const atlas = atlasOf(content);
  for (const key of COUNTS) add(key, 0);
  for (const event of events) {
    if (event.type === 'plates-moved') tallyMovement(event.movement, add);
    if (event.type === 'drift-began') add(`drift.${event.island}`);
    if (event.type === 'shelter-appeared') add('shelters.appeared');
    if (event.type === 'injured') add('parties.injuries');
    if (event.type === 'members-lost') {
      add(`deaths.${event.cause === 'drift' ? 'drift' : atlas.hazard(event.cause).kind}`, event.lost);
    }
  }

  tallyTiles(events, content, add);
  const winners = winnersOf(state.parties, content);
  for (const seat of winners) add(`winsByTurnOrder.${state.order.indexOf(seat) + 1}`, 1 / winners.length);

  const entered = events.flatMap((event) => (event.type === 'travelled' ? event.steps : []));
  const visited = new Set(entered.flatMap((step) => (step.type === 'move' && atlas.tile(step.to).island) || []));
  add('islandGames.either', visited.size > 0 ? 1 : 0);
  for (const island of ISLANDS) add(`islandGames.${island}`, visited.has(island) ? 1 : 0);

  const { parties } = state;
  add('shelters.rescued', sum(parties.map(({ rescues }) => rescues)));
  add('parties.started', parties.length);
  const eliminated = count(parties, ({ members }) => members === 0);
  add('parties.eliminated', eliminated);
  for (const party of parties) {
    add('parties.membersLost', PARTY_SIZE - party.members);
    add('parties.tilesMapped', party.mapped.length);
    add('parties.points', scoreOf(party, content).total);
  }
}

/** Follows each party, to learn where its members died and what it mapped. */
function tallyTiles(events: readonly Event[], content: Content, add: Add): void {
  const tiles = new Map<Seat, TileId>();
  for (const event of events) {
    if (event.type === 'camped') tiles.set(event.seat, content.map.camps[event.continent]);
    if (event.type === 'members-lost') add(`tiles.deaths.${must(tiles.get(event.seat))}`, event.lost);
    if (event.type !== 'travelled') continue;
    let tile = event.from;
    for (const step of event.steps) {
      if (step.type === 'move') tile = step.to;
      if (step.type === 'map') add(`tiles.mapped.${tile}`);
    }
    tiles.set(event.seat, tile);
  }
}

function tallyMovement(movement: PlateMovement, add: Add): void {
  add(`disasters.${movement.kind}`);
  if (movement.kind === 'none') return;
  add(`locations.${movement.kind}.${movement.hazard}`);
  if (movement.afterRoll) add(`afterEffects.${afterEffectOf(movement) ?? 'none'}`);
}
