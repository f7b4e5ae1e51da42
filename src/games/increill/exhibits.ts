import { byTurnOrder, type Exhibit, type Figure, perGame, type Range, type Sample } from '../../engine/statistics.ts';
import { atlasOf } from './public/atlas.ts';
import { ISLANDS, REGION_NAMES } from './public/tables.ts';
import type { Content } from './public/types.ts';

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
