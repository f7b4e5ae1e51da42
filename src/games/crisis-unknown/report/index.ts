import type { GameReport } from '../../../engine/report.ts';
import type { CrisisUnknown } from '../game.ts';
import { COLUMNS } from './columns.ts';
import { creditDeals } from './deals.ts';
import { creditDeeds } from './deeds.ts';
import { questionsOn } from './questions.ts';

export const report: GameReport<CrisisUnknown> = {
  columns: COLUMNS,
  credit(played, credits) {
    creditDeals(played, credits);
    creditDeeds(played, credits);
  },
  questions: questionsOn,
};
