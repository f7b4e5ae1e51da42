import '@fontsource/barlow-semi-condensed/latin-600.css';
import type { Screens } from '../../../client/kit/contract.ts';
import { narrate } from '../public/narrate.ts';
import type { CrisisUnknownPublic } from '../public/types.ts';
import { CatchUp } from './catch-up.tsx';
import { coaching } from './coaching.ts';
import { Ending } from './debrief/ending.tsx';
import { isNewsTo, isWorldNews } from './inbox.ts';
import { wordQuestion } from './questions.tsx';
import { Rules } from './rules.tsx';
import { Table } from './table.tsx';

export const screens: Screens<CrisisUnknownPublic> = {
  Table,
  Final: Ending,
  CatchUp,
  loadHall: async () => (await import('./console/hall-screens.tsx')).hallScreens,
  Rules,
  narrate,
  wordQuestion,
  coaching,
  isNews: (event, { team }) => isNewsTo(team?.id, event),
  isHeadline: isWorldNews,
};
