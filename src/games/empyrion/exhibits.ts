import {
  byTurnOrder,
  type Exhibit,
  IN_USE,
  perGame,
  type Sample,
  trialRate,
  undominant,
} from '../../engine/statistics.ts';
import type { Content } from './public/cards.ts';

export function exhibits(sample: Sample, { buildings, citizens }: Content): Exhibit[] {
  const { players, games, count } = sample;
  const turns = count('phases.gather') + count('phases.commandeer');
  const cap = undominant(players);
  return [
    byTurnOrder(sample),
    {
      type: 'rates',
      title: 'The course of play',
      figures: [
        perGame(sample, 'wonOnInfluence', 'Games won on 10 Influence', [0.99, 1]),
        { label: 'Turns that commandeer', total: count('phases.commandeer'), of: turns },
      ],
    },
    {
      type: 'averages',
      title: 'Pace',
      figures: [{ label: 'Turns for each player', total: turns / players, of: games, fair: [10, 25] }],
    },
    {
      type: 'rates',
      title: 'Win rate of whoever built it first',
      figures: buildings.map(({ id, name }) => trialRate(sample, `builtFirst.${id}`, name, cap)),
    },
    {
      type: 'rates',
      title: 'Win rate of those who played a Citizen',
      figures: citizens.map(({ id, name }) => trialRate(sample, `playedBy.${id}`, name, cap)),
    },
    {
      type: 'averages',
      title: 'Built in a game',
      figures: buildings.map(({ id, name }) => perGame(sample, `built.${id}`, name, IN_USE)),
    },
    {
      type: 'averages',
      title: 'Citizens played in a game',
      figures: citizens.map(({ id, name, count: copies }) =>
        perGame(sample, `citizens.${id}`, name, copies > 0 ? IN_USE : undefined),
      ),
    },
  ];
}
