import { cardsPublic } from '../modules/cards/public/index.ts';
import { councilPublic } from '../modules/council/public/index.ts';
import { crisisPublic } from '../modules/crisis/public/index.ts';
import { initiativesPublic } from '../modules/initiatives/public/index.ts';
import { mapPublic } from '../modules/map/public/index.ts';
import { marketsPublic } from '../modules/markets/public/index.ts';
import { objectivesPublic } from '../modules/objectives/public/index.ts';
import { operationsPublic } from '../modules/operations/public/index.ts';
import { partnershipsPublic } from '../modules/partnerships/public/index.ts';
import { planningPublic } from '../modules/planning/public/index.ts';
import { pressPublic } from '../modules/press/public/index.ts';
import { relationsPublic } from '../modules/relations/public/index.ts';
import { talkPublic } from '../modules/talk/public/index.ts';
import { tradePublic } from '../modules/trade/public/index.ts';
import type { PublicModule } from './module.ts';
import { publicRulesOf } from './rules.ts';
/** The whole game's, for its screens. */
export const PUBLIC_MODULES: readonly PublicModule[] = [
  councilPublic,
  mapPublic,
  marketsPublic,
  partnershipsPublic,
  planningPublic,
  crisisPublic,
  operationsPublic,
  cardsPublic,
  objectivesPublic,
  tradePublic,
  initiativesPublic,
  pressPublic,
  relationsPublic,
  talkPublic,
];

export const { check, narrate, headlineOf, unspent } = publicRulesOf(PUBLIC_MODULES);
