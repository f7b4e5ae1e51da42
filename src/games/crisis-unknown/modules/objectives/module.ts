import { amount, id, is, object, reason } from '../../fields.ts';
import type { Module } from '../../module.ts';
import { objectivesBot } from './bot/index.ts';
import {
  aimOf,
  bet,
  countRound,
  declare,
  judge,
  objectivesOf,
  objectiveViews,
  openBets,
  openChoices,
  ownObjectiveViews,
  reviewObjectives,
  wordsToJudge,
} from './objectives.ts';
import { objectivesPublic } from './public/index.ts';
import { rivalriesOf } from './rivalries.ts';
import { tellObjective } from './telling.ts';

export {
  aimOf,
  objectivesOf,
  objectiveViews,
  openBets,
  openChoices,
  ownObjectiveViews,
  rivalriesOf,
  tellObjective,
  wordsToJudge,
};

export const objectives: Module = {
  public: objectivesPublic,
  actions: [
    object({ type: is('declare'), objective: id, option: id }),
    object({ type: is('bet'), on: id }),
    object({ type: is('judge'), objective: id, percent: amount.max(100), reason }),
  ],
  procedures: {},
  errands: {
    declare: (turn, team, { objective, option }) => declare(turn, team, objective, option),
    bet: (turn, team, { on }) => bet(turn, team, on),
  },
  rulings: { judge },
  steps: { recount: reviewObjectives, restate: reviewObjectives, score: countRound },
  bot: objectivesBot,
};
