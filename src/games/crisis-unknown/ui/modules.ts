import { cardsUi } from '../modules/cards/ui/index.tsx';
import { councilUi } from '../modules/council/ui/index.tsx';
import { crisisUi } from '../modules/crisis/ui/index.tsx';
import { initiativesUi } from '../modules/initiatives/ui/index.tsx';
import { mapUi } from '../modules/map/ui/index.tsx';
import { marketsUi } from '../modules/markets/ui/index.tsx';
import { objectivesUi } from '../modules/objectives/ui/index.tsx';
import { operationsUi } from '../modules/operations/ui/index.tsx';
import { partnershipsUi } from '../modules/partnerships/ui/index.tsx';
import { planningUi } from '../modules/planning/ui/index.tsx';
import { pressUi } from '../modules/press/ui/index.tsx';
import { relationsUi } from '../modules/relations/ui/index.tsx';
import { talkUi } from '../modules/talk/ui/index.tsx';
import { tradeUi } from '../modules/trade/ui/index.tsx';
import type { ModuleUi } from './parts/module.tsx';

/** The modules whose screens are in the game, in the order of the rules page. */
export const MODULE_UIS: readonly ModuleUi[] = [
  planningUi,
  tradeUi,
  talkUi,
  councilUi,
  mapUi,
  marketsUi,
  partnershipsUi,
  operationsUi,
  initiativesUi,
  cardsUi,
  objectivesUi,
  crisisUi,
  pressUi,
  relationsUi,
];
