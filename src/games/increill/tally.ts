import { count, must, sum } from '../../engine/lists.ts';
import {
  type Add,
  byTurnOrder,
  type Exhibit,
  type Figure,
  perGame,
  type Range,
  type Sample,
} from '../../engine/statistics.ts';
import type { Seat } from '../../engine/types.ts';
import { atlasOf } from './public/atlas.ts';
import { scoreOf, winnersOf } from './public/score.ts';
import { COASTS, DISASTER_KINDS, FAULTS, ISLANDS, PARTY_SIZE, REGION_NAMES, VOLCANOES } from './public/tables.ts';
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
  add('shelters.rescued', sheltersReached(events));
  add('parties.rescues', sum(parties.map(({ rescues }) => rescues)));
  add('parties.started', parties.length);
  const eliminated = count(parties, ({ members }) => members === 0);
  add('parties.eliminated', eliminated);
  for (const party of parties) {
    add('parties.membersLost', PARTY_SIZE - party.members);
    add('parties.tilesMapped', party.mapped.length);
    add('parties.points', scoreOf(party, content).total);
  }
}

/** A shelter counts once, however many parties rescue there. */
function sheltersReached(events: readonly Event[]): number {
  const reached = new Set<Event | undefined>();
  let shelter: Event | undefined;
  for (const event of events) {
    if (event.type === 'shelter-appeared') shelter = event;
    if (event.type === 'travelled' && event.steps.some(({ type }) => type === 'rescue')) reached.add(shelter);
  }
  return reached.size;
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

const CAUSES = { earthquake: 'Earthquake', eruption: 'Eruption', tsunami: 'Tsunami', drift: 'A drifting island' };

/** What the map is tuned to, for a full table. */
const TARGETS = { lost: [0.5, 2], shelters: [1 / 3, 1], islands: [1 / 5, 1] } satisfies Record<string, Range>;
const FULL_TABLE = 4;

export function exhibits(sample: Sample, content: Content): Exhibit[] {
  const { players, count } = sample;
  const atlas = atlasOf(content);
  const target = (name: keyof typeof TARGETS): Range | undefined =>
    players === FULL_TABLE ? TARGETS[name] : undefined;
  const perParty = (key: string, label: string, fair?: Range): Figure => ({
    label,
    total: count(key),
    of: count('parties.started'),
    fair,
  });
  const map = (title: string, key: string): Exhibit => ({
    type: 'map',
    title,
    figures: atlas.tiles.map((tile) => {
      const label = [tile.id, atlas.landmark(tile) ?? REGION_NAMES[tile.region]].join(' ');
      return { ...perGame(sample, `tiles.${key}.${tile.id}`, label), x: tile.x, y: tile.y };
    }),
  });
  return [
    byTurnOrder(sample),
    {
      type: 'averages',
      title: 'A party’s expedition',
      figures: [
        perParty('parties.points', 'Points'),
        perParty('parties.tilesMapped', 'Tiles mapped'),
        perParty('parties.injuries', 'Injuries'),
        perParty('parties.membersLost', 'Members lost', target('lost')),
      ],
    },
    {
      type: 'rates',
      title: 'Ventures',
      figures: [
        {
          label: 'Shelters reached',
          total: count('shelters.rescued'),
          of: count('shelters.appeared'),
          fair: target('shelters'),
        },
        perGame(sample, 'islandGames.either', 'Games with an island visit', target('islands')),
        ...ISLANDS.map((island) =>
          perGame(sample, `islandGames.${island}`, `Games with a visit to ${REGION_NAMES[island]}`),
        ),
        perParty('parties.eliminated', 'Parties lost'),
      ],
    },
    {
      type: 'averages',
      title: 'Deaths in a game, by cause',
      figures: Object.entries(CAUSES).map(([cause, label]) => perGame(sample, `deaths.${cause}`, label)),
    },
    map('Deaths in a game, by tile', 'deaths'),
    map('Times mapped in a game, by tile', 'mapped'),
  ];
}
