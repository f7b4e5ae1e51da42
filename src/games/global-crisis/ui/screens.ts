import '@fontsource/special-elite/latin-400.css';
import type { Screens } from '../../../client/kit/contract.ts';
import { at } from '../../../engine/lists.ts';
import { narrate } from '../public/narrate.ts';
import type { GlobalCrisisPublic } from '../public/types.ts';
import { coaching } from './coaching.ts';
import { Final } from './final.tsx';
import { countryOf } from './folder.tsx';
import { Rules } from './rules.tsx';
import { Table } from './table.tsx';

/** The flags' colours, light enough for the desk. */
const LINES = ['#8db7ea', '#f0857a', '#83cf9d', '#c3a8ea'];

export const screens: Screens<GlobalCrisisPublic> = {
  Table,
  Final,
  swing: {
    title: 'Points, secrets included',
    step: 'Round',
    line: (seat, game) => ({ name: countryOf(game, seat), colour: at(LINES, seat) }),
  },
  Rules,
  narrate,
  isRoutine: ({ type }) => ['dealt', 'began', 'drew', 'ended'].includes(type),
  coaching,
};
