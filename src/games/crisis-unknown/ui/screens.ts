import type { HallScreens, Screens } from '../../../client/kit/contract.ts';
import { at } from '../../../engine/lists.ts';
import { narrate } from '../public/modules.ts';
import type { CrisisUnknownPublic } from '../public/types.ts';
import { ROLE_IDS } from '../roles.ts';
import { CatchUp } from './catch-up.tsx';
import { Ending } from './debrief/ending.tsx';
import { isNewsTo, isWorldNews } from './inbox.ts';
import { MODULE_UIS } from './modules.ts';
import type { LessonSteps } from './parts/lessons.ts';
import type { Props } from './parts/seat.tsx';
import { wordQuestion } from './questions.tsx';
import { Rules } from './rules.tsx';
import { Table } from './table.tsx';
import { postTabOf } from './tabs.ts';
import '@fontsource/barlow-semi-condensed/latin-600.css';

export const screens: Screens<CrisisUnknownPublic> = {
  Table,
  Final: Ending,
  CatchUp,
  async loadHall(): Promise<HallScreens<CrisisUnknownPublic>> {
    const consoles = Promise.all(MODULE_UIS.flatMap((module) => module.loadConsole?.() ?? []));
    const [{ hallScreens }, modules] = await Promise.all([import('./console/hall-screens.tsx'), consoles]);
    return hallScreens(modules);
  },
  Rules,
  narrate,
  wordQuestion,
  coaching(table: Props, lesson: string): LessonSteps {
    const role = ROLE_IDS.find((id) => id === lesson) ?? at(ROLE_IDS, 0);
    return postTabOf(role)?.post?.lesson(table, role) ?? [];
  },
  isNews: (event, { team }) => isNewsTo(team?.id, event),
  isHeadline: isWorldNews,
};
