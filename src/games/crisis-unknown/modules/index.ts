import type { Module } from '../module.ts';
import { cards } from './cards/module.ts';
import { council } from './council/module.ts';
import { crisis } from './crisis/module.ts';
import { initiatives } from './initiatives/module.ts';
import { map } from './map/module.ts';
import { markets } from './markets/module.ts';
import { objectives } from './objectives/module.ts';
import { operations } from './operations/module.ts';
import { partnerships } from './partnerships/module.ts';
import { planning } from './planning/module.ts';
import { press } from './press/module.ts';
import { relations } from './relations/module.ts';
import { talk } from './talk/module.ts';
import { trade } from './trade/module.ts';
/** The modules, in the order in which they take their parts in a step. `public/modules.ts` lists them for the screens. */
export const MODULES: readonly Module[] = [
  council,
  map,
  markets,
  partnerships,
  planning,
  crisis,
  operations,
  objectives,
  cards,
  relations,
  trade,
  initiatives,
  press,
  talk,
];
