import { id, is, object } from '../../fields.ts';
import type { Module } from '../../module.ts';
import { objectivesBot } from './bot/index.ts';
import {
  aimOf,
  bet,
  countRound,
  declare,
  objectivesOf,
  objectiveViews,
  openBets,
  openChoices,
  ownObjectiveViews,
  reviewObjectives,
} from './objectives.ts';
import { objectivesPublic } from './public/index.ts';
import { rivalriesOf } from './rivalries.ts';
import { tellObjective } from './telling.ts';

export { aimOf, objectivesOf, objectiveViews, openBets, openChoices, ownObjectiveViews, rivalriesOf, tellObjective };

export const objectives: Module = {
  public: objectivesPublic,
  actions: [object({ type: is('declare'), objective: id, option: id }), object({ type: is('bet'), on: id })],
  procedures: {},
  errands: {
    declare: (turn, team, { objective, option }) => declare(turn, team, objective, option),
    bet: (turn, team, { on }) => bet(turn, team, on),
  },
  steps: { recount: reviewObjectives, restate: reviewObjectives, score: countRound },
  bot: objectivesBot,
};
