import { type Exhibit, type Figure, perGame, type Range, type Sample } from '../../engine/statistics.ts';
import { dealtId } from './deal/in-play.ts';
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

/** The lab itself shows each team's share of its objectives. An objective is counted over the games in which it was dealt. */
export function exhibits(sample: Sample, scenario: Scenario): Exhibit[] {
  const { count } = sample;
  const { crises, objectives, pool, storylines, nations, corporations } = scenario;
  const teams = new Map([...nations, ...corporations].map(({ id, name }) => [id, name]));
  const dealt = pool.flatMap(({ id: template, teams: own, title }) =>
    own.map((team) => ({ id: dealtId({ team, template }), team, title, public: false })),
  );
  const met = (isPublic: boolean): Figure[] =>
    [...teams].flatMap(([team, name]) =>
      [...objectives, ...dealt]
        .filter((one) => one.team === team && one.public === isPublic && count(`objectivesDealt.${one.id}`) > 0)
        .map(({ id, title }) => ({
          label: `${name}: ${title}`,
          total: count(`objectivesMet.${id}`),
          of: count(`objectivesDealt.${id}`),
          fair: IN_DOUBT,
        })),
    );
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
