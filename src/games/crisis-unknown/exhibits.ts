import { type Exhibit, type Figure, perGame, type Range, type Sample } from '../../engine/statistics.ts';
import type { Scenario } from './scenario/types.ts';

/** An objective or a crisis should be neither hopeless nor a formality. */
const IN_DOUBT: Range = [0.05, 0.95];

const PLAY = {
  battles: 'Battles',
  occupations: 'Occupations',
  bases: 'Bases built',
  strikes: 'Strikes',
  takeovers: 'Takeovers',
  trades: 'Trades',
};

/** The lab itself shows each team's share of its objectives. A team that is left out has none of them counted. */
export function exhibits(sample: Sample, scenario: Scenario): Exhibit[] {
  const { count } = sample;
  const { crises, objectives, storylines, nations, corporations } = scenario;
  const teams = new Map([...nations, ...corporations].map(({ id, name }) => [id, name]));
  const met = (isPublic: boolean): Figure[] =>
    objectives
      .filter((objective) => objective.public === isPublic && count(`completion.${objective.team}`) > 0)
      .map(({ id, team, title }) => perGame(sample, `objectivesMet.${id}`, `${teams.get(team)}: ${title}`, IN_DOUBT));
  return [
    {
      type: 'rates',
      title: 'Crises beaten',
      figures: crises.map(({ id, title }) => ({
        label: title,
        total: count(`crises.${id}.beaten`),
        of: count(`crises.${id}.games`),
        fair: IN_DOUBT,
      })),
    },
    {
      type: 'averages',
      title: 'Deeds in a game',
      figures: Object.entries(PLAY).map(([key, label]) => perGame(sample, `play.${key}`, label)),
    },
    {
      type: 'rates',
      title: 'How storylines end',
      figures: storylines.flatMap(({ id, title, endings }) =>
        endings.map((ending) => perGame(sample, `storylines.${id}.${ending.id}`, `${title}: ${ending.title}`)),
      ),
    },
    { type: 'rates', title: 'Public objectives met', figures: met(true) },
    { type: 'rates', title: 'Secret objectives met', figures: met(false) },
  ];
}
